//! Code that docs/embedding.md and docs/dotnet.md quote.

use super::assemblies::compile;
use super::{Point, host, load};
use std::sync::{Arc, Mutex};
use terrace::Driver;
use terrace::embed::{Callback, Coroutine, Error, Object, Step};

#[test]
fn a_host_calls_the_handler_that_a_script_gave_it() -> Result<(), Error> {
    let (host, handlers) = (host(), Arc::new(Mutex::new(Vec::new())));
    let kept = handlers.clone();
    // The script: subscribe(lambda n: f"{n} lives left")
    let subscribe = move |handler: Callback<(i64,), String>| kept.lock().unwrap().push(handler);
    let host = host.function("subscribe", subscribe);
    let script = load(&host, "from host import subscribe\nsubscribe(lambda n: f\"{n} lives left\")");

    let handler = handlers.lock().unwrap().remove(0);
    let text = handler.call(&script, (3,))?;
    assert_eq!(text, "3 lives left");
    Ok(())
}

#[test]
fn a_ball_in_c_sharp_falls() -> Result<(), Error> {
    let Some(bytes) = compile(include_str!("ball.cs")) else { return Ok(()) };
    let host = Driver::new().host().function("gravity", || 8.0).structure::<Point>();
    let script = host.load("ball.dll", bytes)?;
    let ball: Object = script.call("Ball.new", (3.0,))?;
    let position: Point = script.call("Ball.Step", (&ball, 0.25))?;
    let mut peaks: Coroutine<f64> = script.call("Ball.Peaks", (&ball,))?;
    assert_eq!(position, Point { x: 0.0, y: 2.5 });
    assert_eq!(peaks.resume(&script)?, Step::Yielded(1.25));
    Ok(())
}
