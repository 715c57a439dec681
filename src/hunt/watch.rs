//! `--watch`: a new hunt on every save.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use gridfuzz_engine::Control;
use gridfuzz_messages::{Message, msg};

use super::{Hunter, MESSAGES};
use crate::{Status, interrupt, terminal};

/// Looking at the one file works wherever it lives. Change events do not reach WSL from Windows'
/// drives, nor a container from a shared folder.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

type Stamp = Option<(SystemTime, u64)>;

pub fn run(hunter: &Hunter, source: &Path) -> Result<Status, Message> {
    let (mut status, mut last) = (Status::NotDone, None);
    let mut is_first = true;
    while !interrupt::was_pressed() {
        let (control, seen) = (interrupt::control(), stamp(source));
        let screen = console::Term::stdout();
        if !is_first && !hunter.arguments.json && screen.is_term() {
            // An old report would be taken for the new one. If it stays, that is no reason to stop.
            let _ = screen.clear_screen();
        }
        thread::scope(|scope| {
            scope.spawn(|| {
                wait_for_save(source, seen, || control.is_interrupted());
                control.interrupt();
            });
            let hunted = hunter.hunt(&control, &mut last);
            if is_outdated(&control) {
                return Ok(());
            }
            status = match hunted {
                // A missing file or toolchain will not be mended by saving.
                Err(error) if is_first => {
                    control.interrupt();
                    return Err(error);
                }
                shown => shown.unwrap_or_else(|error| terminal::fail(&error)),
            };
            if !interrupt::was_pressed() {
                terminal::note(&msg!("watching", file = source.display().to_string()));
            }
            Ok(())
        })?;
        is_first = false;
    }
    Ok(status)
}

/// Whether a new save has ended the hunt, of which no more is shown then.
pub fn is_outdated(control: &Control) -> bool {
    control.is_interrupted() && !interrupt::was_pressed()
}

fn stamp(source: &Path) -> Stamp {
    let file = fs::metadata(source).ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Returns once the file has changed and then rested, since editors save in several steps.
fn wait_for_save(source: &Path, seen: Stamp, gives_up: impl Fn() -> bool) {
    let mut before = seen;
    while !gives_up() {
        thread::sleep(POLL_INTERVAL);
        let now = stamp(source);
        if now.is_some() && now != seen && now == before {
            return;
        }
        before = now;
    }
}
