//! What a `class` statement does when it runs.

use ruff_python_ast::{self as ast, Expr};

use super::class_headers::ClassDecorators;
use super::functions::Deferred;
use super::modules::assign_global;
use super::scope::Scope;
use super::tree::{self, Binding, ClassDefId, ExprKind, FunctionDefId, GlobalDefId, Member, Statement};

pub(super) struct ClassBody<'a> {
    pub steps: Vec<Step<'a>>,
    pub decorators: ClassDecorators<'a>,
}

pub(super) enum Step<'a> {
    Method(FunctionDefId, Deferred<'a>),
    /// Assigns a variable. With a name, the rest of the body can use it.
    Assign(Option<String>, GlobalDefId, &'a Expr),
    EnumMember(&'a ast::ExprName, GlobalDefId, &'a Expr),
    Generated(GlobalDefId, tree::Expr),
    /// Runs a class inside this one, and makes it an attribute.
    Inner(Vec<Statement>),
}

impl Scope<'_> {
    pub fn run_class_body(&mut self, class: ClassDefId, body: &ClassBody, out: &mut Vec<Statement>) {
        self.class = Some(class);
        let mut members = Vec::new();
        for step in &body.steps {
            let (name, binding) = match step {
                Step::Method(method, deferred) => {
                    let name = &self.program.functions[*method].name;
                    match (
                        self.run_definition(*method, deferred, out),
                        self.program.classes[class].members.get(name),
                    ) {
                        (Some(value), Some(&Member::Attribute(global, _))) => {
                            out.push(assign_global(global, value));
                            (Some(name.clone()), Binding::Global(global))
                        }
                        _ => (Some(name.clone()), Binding::Function(*method)),
                    }
                }
                Step::Assign(name, global, value) => {
                    out.push(assign_global(*global, self.expression(value)));
                    (name.clone(), Binding::Global(*global))
                }
                Step::EnumMember(name, global, value) => {
                    self.make_enum_member(class, (name, *global, value), &mut members, out);
                    continue;
                }
                Step::Inner(statements) => {
                    out.extend_from_slice(statements);
                    continue;
                }
                Step::Generated(global, value) => {
                    out.push(assign_global(*global, value.clone()));
                    continue;
                }
            };
            self.class_names.extend(name.map(|name| (name, binding)));
        }
        self.class_names.clear();
        self.class = None;
    }

    /// Runs a base's `__init_subclass__`, and the decorators. One of the program's must give back the class that it takes.
    pub fn run_class_decorators(&mut self, class: ClassDefId, body: &ClassBody, out: &mut Vec<Statement>) {
        let value: tree::Expr = ExprKind::Class(class, Vec::new()).at(self.program.classes[class].span);
        let definition = &self.program.classes[class];
        let may_inherit_hook =
            self.notes.has_subclass_hook && !definition.bases.is_empty() && !definition.is_protocol();
        if may_inherit_hook || !body.decorators.keywords.is_empty() {
            let any = self.builtin_type("object", Vec::new(), value.span);
            let count = self.program.classes[class].type_parameters.len();
            let receiver = Box::new(ExprKind::Class(class, vec![any; count]).at(value.span));
            let name = tree::Name { text: "__init_subclass__".to_owned(), span: value.span };
            let hook = ExprKind::Super { after: class, receiver, name }.at(value.span);
            let arguments =
                body.decorators.keywords.iter().map(|keyword| self.keyword_argument(keyword, false));
            out.push(
                ExprKind::Call { callee: Box::new(hook), arguments: arguments.collect() }
                    .at(value.span)
                    .evaluated(),
            );
        }
        out.extend(
            body.decorators.unique.then(|| value.clone().attribute("_check_unique_").call([]).evaluated()),
        );
        if !body.decorators.calls.is_empty() {
            let result = self.decorated(&body.decorators.calls, |_| value.clone());
            out.push(self.library_call("_expect_same_class", [result, value]).evaluated());
        }
    }
}
