//! One line on a terminal that says what is being done, once a command has taken a second.

use crate::class_tables::printable;
use crate::diagnostics::tell;
use std::io::IsTerminal;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use terrace_ir::Context;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const ERASE_LINE: &str = "\r\x1b[K";
/// A line that wraps cannot be erased.
const MAX_WIDTH: usize = 60;

struct Line {
    start: Instant,
    activity: Option<String>,
    is_drawn: bool,
}

impl Line {
    fn draw(&mut self) {
        let elapsed = self.start.elapsed();
        match self.activity.as_deref().filter(|_| elapsed >= PATIENCE) {
            Some(activity) => {
                let activity: String = printable(activity).chars().take(MAX_WIDTH).collect();
                tell(&format!("{ERASE_LINE}[{:.1} s] {activity}", elapsed.as_secs_f64()));
                self.is_drawn = true;
            }
            None if std::mem::take(&mut self.is_drawn) => tell(ERASE_LINE),
            None => {}
        }
    }
}

/// Shows the activities of `cx` from now on. The line is erased as each ends, so other output finds it clear.
pub(crate) fn follow(cx: &Context) {
    if !std::io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|kind| kind == "dumb") {
        return;
    }
    let line = Line { start: Instant::now(), activity: None, is_drawn: false };
    let shared = Arc::new((Mutex::new(line), Condvar::new()));
    let ticking = shared.clone();
    // Without the thread, the line still changes with the activity.
    _ = std::thread::Builder::new().spawn(move || {
        loop {
            std::thread::sleep(TICK);
            let line = ticking.0.lock().unwrap_or_else(PoisonError::into_inner);
            let line = ticking.1.wait_while(line, |line| line.activity.is_none());
            line.unwrap_or_else(PoisonError::into_inner).draw();
        }
    });
    cx.log().on_activity(move |activity| {
        let mut line = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        line.activity = activity.map(str::to_owned);
        line.draw();
        shared.1.notify_one();
    });
}
