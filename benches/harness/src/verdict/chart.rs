//! Draws the README's chart: time against the steps in a ladder.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::judge::record::CaseResult;

/// A contender's name, and its points. `None` is a gap, which no line crosses.
pub(super) type Line = (&'static str, Vec<Option<Point>>);

pub(super) struct Point {
    steps: u32,
    seconds: f64,
    /// Whether the time is from only some of the puzzles.
    is_partial: bool,
}

impl Point {
    /// `None` if a user's `result` has under half of the puzzles, which say little of the rest.
    pub(super) fn new(steps: u32, seconds: f64, result: Option<CaseResult>) -> Option<Self> {
        let is_partial = result.is_some_and(|result| result.unanswered() > 0);
        match result {
            Some(CaseResult::Timed { answered, unanswered, .. }) if answered < unanswered => None,
            _ => Some(Self { steps, seconds, is_partial }),
        }
    }
}

/// Colors that the color-blind can tell apart. Past the last, they begin again with
/// a wider line.
const COLORS: [RGBColor; 8] = [
    RGBColor(150, 150, 150),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(86, 180, 233),
];

/// In pixels. The legend stands to the right of the plot, where it can cover no line.
const PLOT_WIDTH: u32 = 640;
const LEAST_HEIGHT: u32 = 400;
const LEGEND_TOP: u32 = 48;
const ROW_HEIGHT: u32 = 22;
const SAMPLE_WIDTH: u32 = 32;
const LETTER_WIDTH: u32 = 9;

const FONT: (&str, u32) = ("sans-serif", 16);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(super) fn draw(path: &Path, title: &str, lines: &[Line]) -> Result<(), Box<dyn Error>> {
    let label = |(name, points): &Line| {
        format!("{name}{}", if points.iter().all(Option::is_none) { " (no time)" } else { "" })
    };
    let mut legend: Vec<_> = lines.iter().map(label).zip(styles().map(Some)).collect();
    if lines.iter().flat_map(|(_, points)| points).flatten().any(|point| point.is_partial) {
        legend.push(("not every puzzle".to_owned(), None));
    }
    let letters = legend.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let width = PLOT_WIDTH + SAMPLE_WIDTH + LETTER_WIDTH * u32::try_from(letters)?;
    let height = LEAST_HEIGHT.max(LEGEND_TOP + ROW_HEIGHT * u32::try_from(legend.len())?);

    let picture = SVGBackend::new(path, (width, height)).into_drawing_area();
    picture.fill(&WHITE)?;
    let (left, right) = picture.split_horizontally(PLOT_WIDTH);
    draw_plot(&left, title, lines)?;
    for ((label, style), row) in legend.into_iter().zip(0..) {
        let y = i32::try_from(LEGEND_TOP + ROW_HEIGHT * row)?;
        match style {
            Some(style) => right.draw(&PathElement::new([(0, y), (22, y)], style))?,
            None => right.draw(&ring((11, y)))?,
        }
        right.draw(&Text::new(label, (i32::try_from(SAMPLE_WIDTH)?, y - 6), FONT))?;
    }
    Ok(picture.present()?)
}

fn draw_plot(area: &Area<'_>, title: &str, lines: &[Line]) -> Result<(), Box<dyn Error>> {
    let points = || lines.iter().flat_map(|(_, points)| points).flatten();
    let place = |point: &Point| (point.steps, point.seconds);
    let most_steps = points().map(|point| point.steps).max().unwrap_or(1);
    let ticks = ticks(points().map(|point| point.seconds));
    let times = (ticks[0]..ticks[ticks.len() - 1]).log_scale().with_key_points(ticks);
    let mut chart = ChartBuilder::on(area)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(80)
        .build_cartesian_2d(0..most_steps + 1, times)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .x_desc("steps in a shortest ladder")
        .y_desc("time of one puzzle (log scale)")
        .y_label_formatter(&|&seconds| format!("{:.0?}", Duration::from_secs_f64(seconds)))
        .label_style(FONT)
        .draw()?;
    for ((_, points), style) in lines.iter().zip(styles()) {
        for stretch in points.split(Option::is_none).filter(|stretch| !stretch.is_empty()) {
            let places = stretch.iter().flatten().map(place);
            chart.draw_series(LineSeries::new(places, style).point_size(2))?;
        }
    }
    chart.draw_series(points().filter(|point| point.is_partial).map(place).map(ring))?;
    Ok(())
}

fn styles() -> impl Iterator<Item = ShapeStyle> {
    (1..).flat_map(|round| COLORS.map(|color| color.filled().stroke_width(3 * round)))
}

/// The mark of a partial point.
fn ring<Place>(center: Place) -> Circle<Place, u32> {
    Circle::new(center, 8, BLACK)
}

/// Round numbers of seconds, from just below the `times` to just above them.
fn ticks(times: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let low = times.clone().reduce(f64::min).unwrap_or(1.0);
    let high = times.fold(low, f64::max);
    // Over a wide range, only the powers of ten have room.
    let digits: &[f64] = if high / low > 300.0 { &[1.0] } else { &[1.0, 2.0, 5.0] };
    let powers = (-10..10).map(|power| 10_f64.powi(power));
    let round: Vec<f64> =
        powers.flat_map(|power| digits.iter().map(move |digit| digit * power)).collect();
    let below = round.partition_point(|&tick| tick <= low) - 1;
    let above = round.partition_point(|&tick| tick <= high);
    round[below..=above].to_vec()
}
