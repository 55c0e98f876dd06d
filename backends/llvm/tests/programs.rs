//! Runs small programs by JIT and as executables. This is the crate's only test binary, as each links LLVM.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, thread};

use terrace_llvm::Error;
use terrace_pipeline::{CodeOptions, Emit, OptLevel, Registry, RuntimeFunction};

const LEVELS: [OptLevel; 3] = [OptLevel::O0, OptLevel::O1, OptLevel::O2];

/// Every program here may call these functions of a plugin.
fn options(level: OptLevel, gc_stress: bool) -> CodeOptions {
    let mut registry = Registry::default();
    registry
        .function(RuntimeFunction::new("scale", scale))
        .function(RuntimeFunction::new("is_odd", |value: u64| value % 2 == 1))
        .function(RuntimeFunction::new("greet", || print!("<hello>")))
        .function(RuntimeFunction::new("give_up", |reason: i64| assert_eq!(reason, 0)))
        .function(RuntimeFunction::new("terrace_trace_clear", || {}));
    let mut options = CodeOptions::default();
    (options.level, options.gc_stress) = (level, gc_stress);
    options.functions = registry.functions().cloned().collect();
    options
}

fn scale(small: i8, large: u8, negate: bool, half: f32, factor: f64) -> f64 {
    (f64::from(small) + f64::from(large) + f64::from(half)) * if negate { -factor } else { factor }
}

fn run(text: &str, level: OptLevel, arguments: &[OsString], gc_stress: bool) -> Result<i32, Error> {
    terrace_llvm::run(text, &options(level, gc_stress), arguments)
}

fn build(text: &str, level: OptLevel, emit: Emit, gc_stress: bool, output: &Path) -> Result<(), Error> {
    terrace_llvm::build(text, &options(level, gc_stress), emit, output)
}

/// A program whose `main` has this body, after some declarations and constants.
fn program(definitions: &str, body: &str) -> String {
    format!(
        "llvm.func @terrace_alloc(i64) -> !llvm.ptr
        llvm.func @terrace_alloc_array(i64, i64) -> !llvm.ptr
        llvm.func @terrace_str_from_i64(i64) -> !llvm.ptr
        llvm.func @terrace_arg(i64) -> !llvm.ptr
        llvm.func @terrace_print_str(!llvm.ptr)
        llvm.func @terrace_print_i64(i64)
        llvm.func @terrace_exit(i32)
        {definitions}
        llvm.func @main() {{
          %zero = llvm.mlir.constant(0 : i64) : i64
          %one = llvm.mlir.constant(1 : i64) : i64
          %seven = llvm.mlir.constant(7 : i64) : i64
          {body}
          llvm.return
        }}"
    )
}

fn repeat(count: u64, body: &str) -> String {
    format!(
        "%count = llvm.mlir.constant({count} : i64) : i64
          llvm.br ^loop(%zero : i64)
        ^loop(%index: i64):
          {body}
          %next = llvm.add %index, %one : i64
          %more = llvm.icmp \"slt\" %next, %count : i64
          llvm.cond_br %more, ^loop(%next : i64), ^done
        ^done:"
    )
}

const PRINT_SEVEN: &str = "llvm.call @terrace_print_i64(%seven) : (i64) -> ()\n";
/// Parts the test harness's own output from the program's.
const MARK: &str = "<program>";

#[test]
#[ignore = "the child process in which other tests run the JIT"]
fn jit_child() {
    let Ok(text) = env::var("PROGRAM") else { return };
    println!("{MARK}");
    let level = LEVELS[env::var("LEVEL").unwrap().parse::<usize>().unwrap()];
    std::process::exit(run(&text, level, &["name".into(), "é".into()], false).unwrap());
}

fn in_jit(text: &str, level: usize, gc_stress: bool) -> Output {
    let mut output = Command::new(env::current_exe().unwrap())
        .args(["jit_child", "--exact", "--ignored", "--nocapture"])
        .envs([("PROGRAM", text), ("LEVEL", &level.to_string())])
        .env("TERRACE_GC_STRESS", if gc_stress { "1" } else { "0" })
        .output()
        .unwrap();
    output.stdout = String::from_utf8(output.stdout).unwrap().split_once(MARK).unwrap().1[1..].into();
    output
}

/// Runs a program at each level, by JIT and as an executable.
fn on_every_route(text: &str, gc_stress: bool, check: impl Fn(Output)) {
    let folder = tempfile::tempdir().unwrap();
    for (index, level) in LEVELS.into_iter().enumerate() {
        check(in_jit(text, index, gc_stress));
        let path = folder.path().join("program");
        build(text, level, Emit::Executable, gc_stress, &path).unwrap();
        check(execute(Command::new(&path).arg("é").env_clear()));
    }
}

/// Waits out the moment in which another test's forked child still has a new executable open for writing.
fn execute(command: &mut Command) -> Output {
    loop {
        match command.output() {
            Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => thread::yield_now(),
            result => return result.unwrap(),
        }
    }
}

fn expect(status: i32, output: &str, errors: &str) -> impl Fn(Output) {
    move |actual| {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        assert_eq!(
            (actual.status.code(), &*text(actual.stdout), &*text(actual.stderr)),
            (Some(status), output, errors)
        );
    }
}

#[test]
fn arguments_output_from_c_and_exit() {
    let body = "%argument = llvm.call @terrace_arg(%one) : (i64) -> !llvm.ptr
        llvm.call @terrace_print_str(%argument) : (!llvm.ptr) -> ()
        %star = llvm.mlir.constant(42 : i32) : i32
        %written = llvm.call @putchar(%star) : (i32) -> i32
        llvm.call @terrace_print_i64(%seven) : (i64) -> ()
        llvm.call @terrace_exit(%star) : (i32) -> ()";
    on_every_route(&program("llvm.func @putchar(i32) -> i32", body), false, expect(42, "é*7", ""));
}

/// There are many objects because a stale word on the stack can keep any one of them alive.
#[test]
fn interior_pointers_in_globals_keep_objects_alive() {
    let for_each_slot = |name: &str, body: &str| {
        let slot = "%kept = llvm.mlir.addressof @kept : !llvm.ptr
            %slot = llvm.getelementptr %kept[%index] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr";
        let body = repeat(100, &format!("{slot} {body}"));
        format!("llvm.func @{name}(%zero: i64, %one: i64) {{ {body} llvm.return }}")
    };
    let fill = for_each_slot(
        "fill",
        "%string = llvm.call @terrace_str_from_i64(%index) : (i64) -> !llvm.ptr
        %inside = llvm.getelementptr %string[17] : (!llvm.ptr) -> !llvm.ptr, i8
        llvm.store volatile %inside, %slot : !llvm.ptr, !llvm.ptr",
    );
    let show = for_each_slot(
        "show",
        "%inside = llvm.load volatile %slot : !llvm.ptr -> !llvm.ptr
        %string = llvm.getelementptr %inside[-17] : (!llvm.ptr) -> !llvm.ptr, i8
        llvm.call @terrace_print_str(%string) : (!llvm.ptr) -> ()",
    );
    let definitions = format!("llvm.mlir.global @kept(#llvm.zero) : !llvm.array<100 x ptr> {fill} {show}");
    let churn = repeat(1000, "%garbage = llvm.call @terrace_str_from_i64(%count) : (i64) -> !llvm.ptr");
    let body = format!(
        "llvm.call @fill(%zero, %one) : (i64, i64) -> ()
        {churn}
        llvm.call @show(%zero, %one) : (i64, i64) -> ()"
    );
    let numbers: String = (0..100).map(|number| number.to_string()).collect();
    on_every_route(&program(&definitions, &body), true, expect(0, &numbers, ""));
}

#[test]
fn endless_recursion_is_reported_after_the_output() {
    let definitions = "llvm.func @forever() {
          llvm.call @forever() : () -> ()
          llvm.return
        }";
    let text = program(definitions, &format!("{PRINT_SEVEN} llvm.call @forever() : () -> ()"));
    on_every_route(&text, false, expect(1, "7", "RecursionError: maximum recursion depth exceeded\n"));
}

#[test]
fn other_faults_are_not_called_recursion() {
    let fault = "%wild = llvm.inttoptr %seven : i64 to !llvm.ptr
        llvm.store volatile %one, %wild : i64, !llvm.ptr";
    on_every_route(&program("", &format!("{PRINT_SEVEN} {fault}")), false, |output| {
        assert_eq!(
            (output.status.signal(), &*output.stdout, &*output.stderr),
            (Some(11), &b"7"[..], &b""[..])
        );
    });
}

#[test]
fn running_out_of_memory() {
    let body = "%huge = llvm.mlir.constant(100000000000000000 : i64) : i64
        %array = llvm.call @terrace_alloc_array(%huge, %seven) : (i64, i64) -> !llvm.ptr";
    on_every_route(&program("", body), false, expect(1, "", "MemoryError\n"));
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("program");
    build(&program("", &repeat(1 << 60, PRINT_SEVEN)), OptLevel::O0, Emit::Executable, false, &path).unwrap();
    let closed = Stdio::from(std::io::pipe().unwrap().1);
    expect(0, "", "")(execute(Command::new(&path).stdout(closed)));
    let full = File::options().write(true).open("/dev/full").unwrap();
    let message = "OSError: cannot write to standard output: No space left on device\n";
    expect(1, "", message)(execute(Command::new(&path).stdout(full)));
}

#[test]
fn programs_run_one_after_another_on_any_thread() {
    let churn = repeat(50, "%garbage = llvm.call @terrace_str_from_i64(%index) : (i64) -> !llvm.ptr");
    let exit = "%status = llvm.trunc %seven : i64 to i32
        llvm.call @terrace_exit(%status) : (i32) -> ()";
    let text = program("", &format!("{churn} {exit}"));
    thread::scope(|scope| {
        for level in LEVELS {
            let text = &text;
            scope.spawn(move || (0..2).for_each(|_| assert_eq!(run(text, level, &[], true).unwrap(), 7)));
        }
    });
}

#[test]
fn a_function_may_share_its_name_with_one_of_c() {
    let text = "llvm.func @fmod(%a: f64, %b: f64) -> f64 { llvm.return %a : f64 }
        llvm.mlir.global @divisor(4.0 : f64) : f64
        llvm.func @main() -> i32 {
          %a = llvm.mlir.constant(7.0 : f64) : f64
          %divisor = llvm.mlir.addressof @divisor : !llvm.ptr
          %b = llvm.load volatile %divisor : !llvm.ptr -> f64
          %ours = llvm.call @fmod(%a, %b) : (f64, f64) -> f64
          %theirs = llvm.frem %a, %b : f64
          %sum = llvm.fadd %ours, %theirs : f64
          %status = llvm.fptosi %sum : f64 to i32
          llvm.return %status : i32
        }";
    for level in LEVELS {
        assert_eq!(run(text, level, &[], false).unwrap(), 10);
    }
}

#[test]
fn faulty_modules_are_errors() {
    let cases = [
        (String::new(), "no entry"),
        ("llvm.func @main(%a: i64) { llvm.return }".into(), "its type is `void (i64)`"),
        ("llvm.func @main() {".into(), "expected operation name"),
        ("\n\0".into(), "line 2 holds a NUL byte"),
        (
            program("llvm.func @GC_init()", "llvm.call @GC_init() : () -> ()"),
            "`GC_init` is used, but not defined",
        ),
        (
            program("llvm.func @terrace_print_f64(i64)", ""),
            "has type `void (double)`, but is declared as `void (i64)`",
        ),
        (program("", r#"llvm.inline_asm has_side_effects "nonsense", "" : () -> ()"#), "nonsense"),
        (program("", r#"llvm.call_intrinsic "llvm.nvvm.exit"() : () -> ()"#), "LLVM failed"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (text, message) in cases {
        let built = build(&text, OptLevel::O2, Emit::Executable, false, &folder.path().join("program"));
        for error in [run(&text, OptLevel::O0, &[], false).unwrap_err(), built.unwrap_err()] {
            assert!(error.to_string().contains(message), "{error}");
        }
    }
}

#[test]
fn an_object_links_with_the_documented_command() {
    let folder = tempfile::tempdir().unwrap();
    build(&program("", PRINT_SEVEN), OptLevel::O2, Emit::Object, false, &folder.path().join("program.o"))
        .unwrap();
    let arguments = ["program.o", "-lgc", "-lm", "-o", "program"];
    expect(0, "", "")(execute(Command::new("cc").args(arguments).current_dir(&folder)));
    expect(0, "7", "")(execute(&mut Command::new(folder.path().join("program"))));
}

#[test]
fn outputs_are_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("out.ll"), folder.path().join("link"));
    let write = |text, path: &Path| build(text, OptLevel::O2, Emit::LlvmIr, false, path);
    let library = "llvm.func @exported() { llvm.return }";
    fs::write(&path, "old").unwrap();
    let usual_mode = fs::metadata(&path).unwrap().permissions().mode();
    std::os::unix::fs::symlink(&path, &link).unwrap();

    assert!(matches!(write("nonsense", &link), Err(Error::InvalidModule(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    write(library, &link).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("define void @exported()"));
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode(), usual_mode);
    assert!(matches!(write(library, folder.path()), Err(Error::Write { .. })));
    assert!(matches!(write(library, &folder.path().join("missing/out")), Err(Error::Write { .. })));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    let pipe = folder.path().join("pipe");
    expect(0, "", "")(execute(Command::new("mkfifo").arg(&pipe)));
    thread::scope(|scope| {
        scope.spawn(|| write(library, &pipe).unwrap());
        assert!(fs::read_to_string(&pipe).unwrap().contains("@exported"));
    });
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
}

/// Its status is (-3 + 200 + 0.5) * -2, which is -395, less -400.
const CALLS_SCALE: &str = "llvm.func @scale(i8, i8, i1, f32, f64) -> f64
    llvm.func @main() -> i32 {
      %small = llvm.mlir.constant(-3 : i8) : i8
      %large = llvm.mlir.constant(200 : i8) : i8
      %negate = llvm.mlir.constant(true) : i1
      %half = llvm.mlir.constant(0.5 : f32) : f32
      %factor = llvm.mlir.constant(2.0 : f64) : f64
      %scaled = llvm.call @scale(%small, %large, %negate, %half, %factor) : (i8, i8, i1, f32, f64) -> f64
      %whole = llvm.fptosi %scaled : f64 to i32
      %offset = llvm.mlir.constant(-400 : i32) : i32
      %status = llvm.sub %whole, %offset : i32
      llvm.return %status : i32
    }";

#[test]
fn plugin_functions_get_and_give_each_type() {
    let parities = "llvm.func @is_odd(i64) -> i1
        llvm.func @main() -> i32 {
          %six = llvm.mlir.constant(6 : i64) : i64
          %address = llvm.mlir.addressof @is_odd : !llvm.ptr
          %odd = llvm.call %address(%six) : !llvm.ptr, (i64) -> i1
          %status = llvm.zext %odd : i1 to i32
          llvm.return %status : i32
        }";
    for level in LEVELS {
        assert_eq!(run(CALLS_SCALE, level, &[], false).unwrap(), 5);
        assert_eq!(run(parities, level, &[], false).unwrap(), 0);
        assert_eq!(run(&parities.replace("(6 :", "(7 :"), level, &[], false).unwrap(), 1);
    }
}

#[test]
fn a_plugin_function_prints_in_order_and_its_panic_ends_the_program() {
    let body = format!(
        "{PRINT_SEVEN} llvm.call @greet() : () -> ()
        {PRINT_SEVEN} llvm.call @give_up(%one) : (i64) -> ()
        {PRINT_SEVEN}"
    );
    let output = in_jit(&program("llvm.func @greet() llvm.func @give_up(i64)", &body), 2, false);
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b"7<hello>7"[..]));
    assert!(output.stderr.ends_with(b"error: the runtime function `give_up` panicked\n"));
}

#[test]
fn plugin_functions_are_checked_against_their_declarations() {
    let problem =
        |declaration| run(&program(declaration, ""), OptLevel::O0, &[], false).unwrap_err().to_string();
    assert!(
        problem("llvm.func @is_odd(i32) -> i1").ends_with("type `i1 (i64)`, but is declared as `i1 (i32)`")
    );
    assert!(problem("llvm.func @terrace_trace_clear()").contains("which the runtime already has"));
}

#[test]
fn an_executable_takes_a_plugin_function_from_its_library() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("program");
    let refusal = build(CALLS_SCALE, OptLevel::O2, Emit::Executable, false, &path);
    assert!(matches!(refusal, Err(Error::FunctionWithoutLibrary(name)) if name == "scale"));
    build(CALLS_SCALE, OptLevel::O2, Emit::LlvmIr, false, &path).unwrap();
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .contains("@scale(i8 signext, i8 zeroext, i1 zeroext, float, double)")
    );

    let source =
        "double scale(signed char small, unsigned char large, _Bool negate, float half, double factor) {
        return (small + large + half) * (negate ? -factor : factor);
    }";
    fs::write(folder.path().join("scale.c"), source).unwrap();
    expect(0, "", "")(execute(Command::new("cc").args(["-c", "scale.c"]).current_dir(&folder)));
    let mut options = CodeOptions::default();
    options.functions.push(RuntimeFunction::new("scale", scale).linked_from(folder.path().join("scale.o")));
    terrace_llvm::build(CALLS_SCALE, &options, Emit::Executable, &path).unwrap();
    expect(5, "", "")(execute(&mut Command::new(&path)));
}
