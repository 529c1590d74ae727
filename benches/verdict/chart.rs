//! Draws the README's chart: time against the steps in a ladder.

use std::error::Error;
use std::path::Path;

use plotters::prelude::*;

/// A contender's name, and its points as (steps, seconds).
pub(crate) type Line = (&'static str, Vec<(u32, f64)>);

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

pub(crate) fn draw(path: &Path, title: &str, lines: &[Line]) -> Result<(), Box<dyn Error>> {
    let points = || lines.iter().flat_map(|(_, points)| points);
    let most_steps = points().map(|&(steps, _)| steps).max().unwrap_or(1);
    // The scale is in doublings, so that every mark has a label however narrow the range is.
    let height = |seconds: f64| (seconds * 1e6).log2();
    let heights = || points().map(|&(_, seconds)| height(seconds));
    let (low, high) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));

    let picture = SVGBackend::new(path, (720, 400)).into_drawing_area();
    picture.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&picture)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(72)
        .build_cartesian_2d(0..most_steps + 1, low.floor()..high.ceil() + 0.2)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .x_desc("steps in a shortest ladder")
        .y_desc("microseconds a puzzle (log scale)")
        .y_label_formatter(&|height| format!("{}", (height.exp2() * 10.0).round() / 10.0))
        .y_labels(7)
        .y_max_light_lines(0)
        .label_style(("sans-serif", 16))
        .draw()?;
    let styles = (1..).flat_map(|round| COLORS.map(|color| color.stroke_width(3 * round)));
    for ((name, points), style) in lines.iter().zip(styles) {
        let line = points.iter().map(|&(steps, seconds)| (steps, height(seconds)));
        chart
            .draw_series(LineSeries::new(line, style).point_size(2))?
            .label(*name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 22, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 16))
        .background_style(WHITE)
        .draw()?;
    Ok(picture.present()?)
}
