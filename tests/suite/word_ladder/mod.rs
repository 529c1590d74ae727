mod errors;
mod known;
mod oracle;
mod properties;
mod real_lists;
mod shapes;
mod strategies;
