//! Hosts a script that moves a ball, and shows what happens when a script goes wrong or is replaced.

use terrace::Driver;
use terrace::embed::{Callback, Coroutine, Error, Limits, Object, host_struct};

struct Vector {
    x: f64,
    y: f64,
}
host_struct!(Vector { x: f64, y: f64 });

const SOURCE: &str = include_str!("ball.py");

fn main() -> Result<(), Error> {
    let host = Driver::new()
        .host()
        .function("gravity", || 8.0)
        .function("bounced", |at: Vector| println!("a bounce at x = {}", at.x))
        .on_print(|text| print!("the script says: {text}"))
        .limits(Limits::default().steps(100_000).heap(1 << 20));
    let mut script = host.load("ball.py", SOURCE)?;

    let ball: Object = script.call("drop", (3.0,))?;
    for _ in 0..4 {
        let position: Vector = script.call("Ball.step", (&ball, 0.25))?;
        println!("height {}", position.y);
    }

    let kick: Callback<(f64,), String> = script.call("kicker", (&ball,))?;
    println!("{}", kick.call(&script, (2.0,))?);

    let mut peaks: Coroutine<f64> = script.call("peaks", (3.0,))?;
    for height in peaks.iter(&script).take(2) {
        println!("a peak at {}", height?);
    }
    peaks.close(&script)?;

    if let Err(error) = script.call::<()>("spin", ()) {
        println!("stopped: {}", error.message());
    }

    host.reload(&mut script, "ball.py", SOURCE.replace("-0.5", "-0.9"))?;
    if let Err(error) = script.call::<Vector>("Ball.step", (&ball, 0.25)) {
        println!("refused: {error}");
    }
    Ok(())
}
