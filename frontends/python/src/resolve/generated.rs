//! Methods that the resolver writes for a class, and those of `total_ordering`.

use super::Resolver;
use super::assignments::Assignments;
use super::operators::{Comparison, EQUAL, NOT_EQUAL};
use super::scope::Scope;
use super::signatures::Signature;
use super::tree::{
    ClassDefId, Expr, ExprKind, FunctionDef, FunctionKind, LocalId, Member, Parameter, Role, Statement,
    TypeExpr,
};
use crate::error::{Error, Span};
use crate::ids::Id;

/// What a generated method takes after its object, and gives.
#[derive(Default)]
pub(super) struct Shape {
    pub receiver: Option<TypeExpr>,
    pub parameters: Vec<Parameter>,
    pub result: Option<TypeExpr>,
    pub declines: bool,
}

impl Resolver {
    /// Gives a class a method, unless it has a member of that name. `body` gets the parameters, the object first.
    pub(super) fn generate(
        &mut self,
        class: ClassDefId,
        name: &str,
        shape: impl FnOnce(&mut Scope, Span) -> Shape,
        body: impl FnOnce(&mut Scope, &[Expr]) -> Vec<Statement>,
    ) {
        if self.program.classes[class].members.contains_key(name) {
            return;
        }
        let span = self.program.classes[class].span;
        let id = self.program.declare_function(name, span, Some(class), 0..0);
        let mut scope = self.class_scope(class, usize::MAX);
        let start = scope.start_signature(FunctionKind::Method, span);
        let Shape { receiver, mut parameters, result, declines } = shape(&mut scope, span);
        let has_no_vtable = scope.program.classes[class].representation.is_some();
        let receiver =
            receiver.or_else(|| has_no_vtable.then(|| scope.implicit("Self", Role::Receiver, None, span)));
        parameters.insert(0, Parameter { annotation: receiver, ..Parameter::positional("<self>", span) });
        let mut locals: Vec<Expr> =
            (0..parameters.len()).map(|index| ExprKind::Local(LocalId::from_index(index)).at(span)).collect();
        let mut signature = Signature { parameters, result, ..start };
        scope.pass_address(&mut signature);
        if signature.takes_address {
            locals[0] = locals[0].clone().item(0);
        }
        scope.enter(&signature, &Assignments::default());
        let statements = body(&mut scope, &locals);
        let definition = scope.leave(&scope.program.functions[id], signature, statements);
        self.program.define_function(id, FunctionDef { declines, is_generated: true, ..definition });
        self.program.classes[class].members.insert(name.to_owned(), Member::Method(id));
    }

    /// Defines the orderings that a class lacks by the first that it has.
    pub(super) fn add_orderings(&mut self, class: ClassDefId) {
        let definition = &self.program.classes[class];
        let has = |name: &str| {
            std::iter::once(definition)
                .chain(self.ancestors(class))
                .find_map(|each| each.members.get(name).copied())
        };
        let names = ["__lt__", "__le__", "__gt__", "__ge__"];
        let members = names.map(has);
        let Some((root, Some(Member::Method(method)))) =
            members.into_iter().enumerate().find(|(_, member)| member.is_some())
        else {
            let message = "`total_ordering` needs one of `__lt__`, `__le__`, `__gt__` and `__ge__`";
            return self.notes.errors.push(Error::new(definition.span, message));
        };
        let declines = self.program.function(method).declines;
        for wanted in (0..names.len()).filter(|&index| members[index].is_none()) {
            let shape = |scope: &mut Scope, span| Shape { declines, ..comparison_shape(scope, span) };
            self.generate(class, names[wanted], shape, |scope, operands| {
                let (span, [this, other]) = (operands[0].span, [0, 1].map(|index| operands[index].clone()));
                let answer = ExprKind::Local(scope.hidden_local("<answer>")).at(span);
                let (is_opposite, takes_equal, had_equal) =
                    (root / 2 != wanted / 2, wanted % 2 == 1, root % 2 == 1);
                let mut result = if is_opposite {
                    ExprKind::Not(Box::new(answer.clone())).at(span)
                } else {
                    answer.clone()
                };
                if takes_equal != (had_equal != is_opposite) {
                    let right = this.clone().compare(
                        Comparison::Rich(if takes_equal { EQUAL } else { NOT_EQUAL }),
                        other.clone(),
                    );
                    result = ExprKind::Logical {
                        is_and: !takes_equal,
                        left: Box::new(result),
                        right: Box::new(right),
                    }
                    .at(span);
                }
                let declined = ExprKind::NotImplemented.at(span);
                vec![
                    answer.clone().assigned(this.attribute(names[root]).call([other])),
                    answer.is_not_implemented().choosing(vec![declined.returned()], Vec::new()),
                    result.returned(),
                ]
            });
        }
    }
}

/// `(self, other: object) -> bool`, which may decline.
pub(super) fn comparison_shape(scope: &mut Scope, span: Span) -> Shape {
    let annotation = Some(scope.implicit("other", Role::Argument, None, span));
    let result = Some(scope.builtin_type("bool", Vec::new(), span));
    Shape {
        receiver: None,
        parameters: vec![Parameter { annotation, ..Parameter::positional("other", span) }],
        result,
        declines: true,
    }
}
