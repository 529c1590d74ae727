//! A strategy's speed, from the times in its trial.

use super::record::CaseResult;
use crate::turns::median;

/// `baseline` has its seconds by pass and then by puzzle. `answers` has the strategy's by call, and
/// the calls go round the puzzles. `None` if there is no answer.
///
/// Whole passes are compared. A busy machine slows those alike, but interrupts a long call far more
/// often than a short one.
pub(super) fn timed(baseline: &[Vec<f64>], answers: &[f64]) -> Option<CaseResult> {
    let puzzles = baseline[0].len();
    let answered = answers.len().min(puzzles);
    (answered > 0).then(|| {
        let baseline_seconds = median(baseline.iter().map(|pass| pass[..answered].iter().sum()));
        let seconds = median(answers.chunks_exact(answered).map(|pass| pass.iter().sum()));
        let speed = baseline_seconds / seconds;
        CaseResult::Timed { speed, answered, unanswered: puzzles - answered }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_passes_of_the_baseline_raise_no_speed() {
        let baseline =
            [15.0, 1.0, 1.0, 1.0, 9.0].map(|slowness| vec![slowness, 2.0 * slowness, 9.0]);
        assert_eq!(
            timed(&baseline, &[4.0, 8.0]),
            Some(CaseResult::Timed { speed: 0.25, answered: 2, unanswered: 1 })
        );
    }
}
