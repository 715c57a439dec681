//! The progress bar, which shows on a terminal only.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gridfuzz_engine::{Control, Phase, Plan};
use gridfuzz_messages::msg;
use indicatif::{ProgressBar, ProgressStyle};

use super::MESSAGES;
use crate::terminal::{pad, say};

/// Work that ends sooner than this shows no bar at all.
const REDRAW: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

pub struct Bar<'a> {
    bar: ProgressBar,
    control: &'a Control,
    plan: &'a Plan,
}

impl<'a> Bar<'a> {
    pub fn new(control: &'a Control, plan: &'a Plan) -> Self {
        let style = ProgressStyle::with_template("{prefix} [{bar:24}] {wide_msg}");
        let style = style.expect("a valid template").progress_chars("=> ");
        let bar = ProgressBar::new(STEPS).with_style(style);
        Self { bar, control, plan }
    }

    /// Follows the hunt while `work` runs, and leaves nothing on the screen.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            if !self.bar.is_hidden() {
                scope.spawn(move || {
                    let mut started = Instant::now();
                    while done.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                        self.draw(started.elapsed());
                        if self.control.phase() == Phase::Building {
                            started = Instant::now();
                        }
                    }
                });
            }
            work()
        });
        self.bar.finish_and_clear();
        result
    }

    fn draw(&self, elapsed: Duration) {
        let (phase, runs) = (self.control.phase(), self.control.runs());
        let name = match phase {
            Phase::Building => msg!("building"),
            Phase::Searching => msg!("searching"),
            Phase::Checking => msg!("checking"),
            Phase::Shrinking => msg!("shrinking"),
            Phase::Diagnosing => msg!("diagnosing"),
        };
        self.bar.set_prefix(pad(&say(&name), 14));
        if phase != Phase::Building {
            let time = self.plan.search_time();
            let by_time = time.map_or(0.0, |time| elapsed.div_duration_f64(time));
            let by_runs = self.plan.runs.map_or(0.0, |all| runs as f64 / all as f64);
            self.bar
                .set_position((by_time.max(by_runs).min(1.0) * STEPS as f64) as u64);
            let rate = (runs as f64 / elapsed.as_secs_f64()).round();
            self.bar
                .set_message(say(&msg!("count-and-rate", runs = runs, rate = rate)));
        }
    }
}
