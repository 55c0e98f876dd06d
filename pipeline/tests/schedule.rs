//! The scheduler and the pass manager, on made-up dialects whose ops are all unregistered.

use terrace_ir::{Diagnostics, Module, Op, OpState, ParseOptions, Source, parse};
use terrace_pipeline::{
    Inventory, Observer, OptLevel, Pass, PassContext, PassInfo, PassManager, Pipeline, Plugin, Registry,
    Request, Step, Target, schedule,
};

/// Replaces each op of one dialect by one of another.
struct Rename(PassInfo, &'static str, &'static str);

impl Pass for Rename {
    fn info(&self) -> PassInfo {
        self.0.clone()
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let b = &mut module.rewriter();
        for op in b.walk().filter(|op| op.name(b) == format!("{}.op", self.1)).collect::<Vec<Op>>() {
            let new = OpState::unregistered(b, &format!("{}.op", self.2));
            b.before(op).create(new);
            b.erase(op);
        }
        Ok(())
    }
}

fn lowering(from: &'static str, to: &'static str, declare: fn(PassInfo) -> PassInfo) -> Rename {
    Rename(declare(PassInfo::new(&format!("{from}-to-{to}")).removes(from).introduces(to)), from, to)
}

fn plain(from: &'static str, to: &'static str) -> Rename {
    lowering(from, to, |info| info)
}

fn optimization(name: &str, declare: fn(PassInfo) -> PassInfo) -> Rename {
    Rename(declare(PassInfo::new(name).optimizes_from(OptLevel::O1)), "", "")
}

struct Setup {
    registry: Registry,
    module: Module,
    request: Request,
}

fn setup(dialects: &str, passes: impl IntoIterator<Item = Rename>) -> Setup {
    let mut registry = Registry::default();
    passes.into_iter().for_each(|pass| _ = registry.pass(pass));
    registry.target(Target::new("mid", ["m", "n"])).target(Target::new("end", "z"));
    let cx = registry.context();
    let text: String =
        dialects.split(' ').map(|dialect| format!("\"{dialect}.op\"() : () -> ()\n")).collect();
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    let module = parse(&cx, cx.add_source(Source::new("input", &*text)), 0..text.len(), options).unwrap();
    let mut request = Request::default();
    request.target = registry.find_target("end").ok().cloned();
    Setup { registry, module, request }
}

#[derive(Default)]
struct Names(Vec<String>);

impl Observer for Names {
    fn before(&mut self, step: &Step, _: &Module) {
        self.0.push(step.info().name().to_owned());
    }
}

fn all_text(errors: Diagnostics) -> String {
    let parts = errors.iter().flat_map(|error| std::iter::once(error).chain(error.notes()));
    parts.flat_map(|part| std::iter::once(part.message()).chain(part.help())).collect::<Vec<_>>().join("\n")
}

impl Setup {
    fn plan(&self) -> Result<Pipeline, String> {
        schedule(&self.registry, &Inventory::of(&self.module), &self.request).map_err(all_text)
    }

    fn names(&self) -> String {
        self.plan().unwrap().steps().iter().map(|step| step.info().name()).collect::<Vec<_>>().join(" ")
    }

    fn run(mut self) -> Result<String, String> {
        let mut names = Names::default();
        let outcome =
            PassManager::new(&self.registry).observer(&mut names).run(&self.request, &mut self.module);
        outcome.map(|()| names.0.join(" ")).map_err(|error| all_text(error.errors))
    }

    fn explicit(mut self, pipeline: &str) -> Setup {
        self.request.passes = Pipeline::parse(&self.registry, &self.module, pipeline).unwrap();
        self.request.is_complete = true;
        self
    }
}

#[test]
fn the_order_of_registration_does_not_matter() {
    let passes = || [plain("a", "c"), plain("b", "c"), plain("c", "z"), plain("unused", "z")];
    assert_eq!(setup("a b c", passes()).names(), "a-to-c b-to-c c-to-z");
    assert_eq!(setup("c b a", passes().into_iter().rev()).names(), "a-to-c b-to-c c-to-z");
}

#[test]
fn a_lowering_repeats_where_it_must() {
    let passes = [plain("a", "z"), lowering("b", "a", |info| info.needs_absent("a"))];
    assert_eq!(setup("a b", passes).run().unwrap(), "a-to-z b-to-a a-to-z");
}

#[test]
fn a_legal_kind_goes_if_it_holds_up_a_pass() {
    let mut setup = setup("a m", [plain("m", "n"), lowering("a", "n", |info| info.needs_absent("m"))]);
    setup.request.target = setup.registry.find_target("mid").ok().cloned();
    assert_eq!(setup.plan().unwrap().steps()[0].reason(), "removes m, which a-to-n needs gone");
}

#[test]
fn of_two_routes_one_is_chosen_and_shown() {
    let routes = |declare| setup("a", [plain("a", "b"), lowering("a", "z", declare), plain("b", "z")]);
    let reason = |setup: &Setup| setup.plan().unwrap().steps()[0].reason();
    let (mut by_name, by_priority) = (routes(|info| info), routes(|info| info.priority(1)));
    assert_eq!(reason(&by_name), "removes a; chosen over a-to-z by name");
    assert_eq!(reason(&by_priority), "removes a; chosen over a-to-b by priority");
    by_name.request.preferred = vec!["a-to-z".into()];
    assert_eq!(reason(&by_name), "removes a; chosen over a-to-b as it is preferred");
    (by_name.request.preferred, by_name.request.disabled) = (vec![], vec!["b-to-z".into()]);
    assert_eq!(by_name.names(), "a-to-z");
}

#[test]
fn the_better_route_wins_even_if_it_has_to_wait() {
    let better = lowering("a", "z", |info| info.priority(1).needs_absent("x"));
    assert_eq!(
        setup("a x", [plain("a", "b"), plain("b", "z"), better, plain("x", "z")]).names(),
        "x-to-z a-to-z"
    );
}

#[test]
fn a_dead_end_is_followed_to_its_last_pass() {
    let error = setup("a", [plain("a", "b"), plain("b", "c")]).plan().unwrap_err();
    let expected = "no passes lower 'a.op' to the target end\na-to-b removes 'a.op', but introduces 'b'\n\
                    b-to-c removes 'b', but introduces 'c'\nno pass removes 'c'";
    assert_eq!(error, expected);
}

#[test]
fn lowerings_that_undo_each_other_are_named() {
    let error = setup("a", [plain("a", "b"), plain("b", "a")]).plan().unwrap_err();
    assert!(error.contains("a-to-b removes") && error.contains("b-to-a removes"), "{error}");
    assert!(error.contains("which is a cycle"), "{error}");
}

#[test]
fn constraints_that_form_a_cycle_are_named() {
    let passes = [optimization("p", |info| info.before("q").after("q")), optimization("q", |info| info)];
    let error = setup("z", passes).plan().unwrap_err();
    assert!(error.contains("is a cycle: p before q, q before p"), "{error}");
}

#[test]
fn conditions_that_cannot_be_met_are_named() {
    let passes = [
        lowering("a", "z", |info| info.needs_absent("b")),
        lowering("b", "z", |info| info.needs_absent("a")),
    ];
    let error = setup("a b", passes).plan().unwrap_err();
    assert!(
        error.contains("a-to-z cannot run until 'b.op' is gone\nb-to-z cannot run until 'a.op'"),
        "{error}"
    );
}

#[test]
fn constraints_order_lowerings_and_ignore_absent_passes() {
    let passes = [lowering("a", "z", |info| info.after("b-to-z").before("absent")), plain("b", "z")];
    assert_eq!(setup("a b", passes).names(), "b-to-z a-to-z");
}

#[test]
fn optimizations_run_at_each_stage_where_their_conditions_hold() {
    let passes = || {
        let always = optimization("always", |info| info.after("on-b"));
        let on_b = optimization("on-b", |info| info.needs_present("b"));
        let late = optimization("late", |info| info.after("m-to-x").before("x-to-z"));
        [plain("a", "b"), plain("b", "m"), plain("m", "x"), plain("x", "z"), always, on_b, late]
    };
    let mut setup = setup("a", passes());
    assert_eq!(setup.names(), "always a-to-b on-b always b-to-m always m-to-x late x-to-z always");
    setup.request.level = OptLevel::O0;
    assert_eq!(setup.names(), "a-to-b b-to-m m-to-x x-to-z");
}

#[test]
fn what_an_optimization_introduces_is_lowered_too() {
    let expand = optimization("expand", |info| info.introduces("b"));
    assert_eq!(setup("m", [plain("m", "z"), plain("b", "z"), expand]).names(), "expand b-to-z m-to-z");
}

#[test]
fn the_rest_is_planned_again_when_a_pass_adds_what_it_could_not_name() {
    let surprise =
        Rename(PassInfo::new("surprise").optimizes_from(OptLevel::O1).introduces_anything(), "m", "b");
    let setup = setup("m", [plain("m", "z"), plain("b", "z"), surprise]);
    assert_eq!(setup.names(), "surprise m-to-z surprise");
    assert_eq!(setup.run().unwrap(), "surprise b-to-z surprise");
}

#[test]
fn passes_that_keep_surprising_are_stopped() {
    let hidden = |from, to| Rename(PassInfo::new(from).removes(from).introduces_anything(), from, to);
    let error = setup("a", [hidden("a", "b"), hidden("b", "a")]).run().unwrap_err();
    assert!(error.contains("keeps adding ops that need lowering again"), "{error}");
}

#[test]
fn an_explicit_pipeline_is_refused_with_the_misplaced_pass() {
    let passes = || [lowering("a", "z", |info| info.needs_absent("b")), plain("b", "z")];
    assert!(
        setup("a b", passes())
            .explicit("a-to-z,b-to-z")
            .run()
            .unwrap_err()
            .ends_with("move b-to-z before a-to-z")
    );
    assert!(
        setup("a b", passes())
            .explicit("a-to-z")
            .run()
            .unwrap_err()
            .ends_with("add the pass b-to-z before a-to-z")
    );
    assert_eq!(setup("a b", passes()).explicit("b-to-z,a-to-z").run().unwrap(), "b-to-z a-to-z");
}

#[test]
fn an_unpredictable_pass_is_judged_afterwards() {
    let outside =
        |to| setup("a", [Rename(PassInfo::new("outside").unpredictable(), "a", to)]).explicit("outside");
    assert_eq!(outside("z").run().unwrap(), "outside");
    assert_eq!(outside("b").run().unwrap_err(), "the pipeline left 'b.op', which the target end lacks");
}

#[test]
fn two_plugins_cannot_claim_one_name() {
    struct Named(&'static str);

    impl Plugin for Named {
        fn name(&self) -> &str {
            self.0
        }

        fn register(&self, registry: &mut Registry) {
            registry.pass(plain("a", "z"));
        }
    }

    let mut registry = Registry::default();
    assert!(registry.plugin(Named("One")).plugin(Named("One")).check().is_ok());
    let error = all_text(registry.plugin(Named("Two")).check().unwrap_err());
    assert_eq!(error, "the plugins One and Two both add a pass called `a-to-z`");
}
