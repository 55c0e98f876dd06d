//! The body of one method. Its variables are stack slots, which `mem2reg` turns into values.

use super::members::{Member, selector};
use super::new_blocks;
use super::values::{Variant, call_support, literal, value_type, wrap, wrap_object};
use crate::resolve::tree::{
    self, Connective, Expression, Kind, Literal, Method, Operator, Program, Statement,
};
use terrace::dialects::{cf, class, func, mem};
use terrace::prelude::*;

struct Emitter<'a> {
    program: &'a Program<'a>,
    me: Value,
    locals: Vec<Value>,
}

#[derive(Clone, Copy)]
struct Loop {
    test: Block,
    after: Block,
}

pub fn emit_body(b: &mut Rewriter, program: &Program, method: &Method, parameters: &[Value]) {
    let locals: Vec<Value> = (0..method.local_count).map(|_| mem::alloca(b, value_type(b))).collect();
    parameters[1..].iter().zip(&locals).for_each(|(&argument, &slot)| _ = mem::store(b, argument, slot));
    Emitter { program, me: parameters[0], locals }.block(b, &method.body, None);
    let null = literal(b, Literal::Null);
    func::r#return(b, &[null]);
    b.erase_unreachable_blocks();
}

impl Emitter<'_> {
    fn block(&self, b: &mut Rewriter, block: &tree::Block, innermost: Option<Loop>) {
        for (statement, location) in block {
            self.statement(b.at(*location), statement, innermost);
            if matches!(statement, Statement::Break | Statement::Continue | Statement::Return(_)) {
                let [unreachable] = new_blocks(b);
                b.at_end(unreachable);
            }
        }
    }

    fn statement(&self, b: &mut Rewriter, statement: &Statement, innermost: Option<Loop>) {
        let enclosing = || innermost.expect("the resolver refuses a jump outside a loop");
        match statement {
            Statement::SetLocal(id, value) => {
                let value = self.expression(b, value);
                mem::store(b, value, self.locals[*id]);
            }
            Statement::SetField { object, field, value } => {
                let (object, value) = (self.expression(b, object), self.expression(b, value));
                let holder = Member::Field(field).holder(b, object);
                class::set(b, b.ident(field), holder, value);
            }
            Statement::Evaluate(value) => _ = self.expression(b, value),
            Statement::Print(value) => {
                let value = self.expression(b, value);
                call_support(b, "print", &[value]);
            }
            Statement::If { arms, otherwise } => {
                let [after] = new_blocks(b);
                for (condition, body) in arms {
                    let ([taken, next], truth) = (new_blocks(b), self.truth(b, condition));
                    cf::cond_br(b, truth, taken, &[], next, &[]);
                    self.block(b.at_end(taken), body, innermost);
                    cf::br(b, after, &[]);
                    b.at_end(next);
                }
                self.block(b, otherwise, innermost);
                cf::br(b, after, &[]);
                b.at_end(after);
            }
            Statement::Loop { condition, body } => {
                let [test, round, after] = new_blocks(b);
                cf::br(b, test, &[]);
                let truth = self.truth(b.at_end(test), condition);
                cf::cond_br(b, truth, round, &[], after, &[]);
                self.block(b.at_end(round), body, Some(Loop { test, after }));
                cf::br(b, test, &[]);
                b.at_end(after);
            }
            Statement::Break => _ = cf::br(b, enclosing().after, &[]),
            Statement::Continue => _ = cf::br(b, enclosing().test, &[]),
            Statement::Return(value) => {
                let value = self.expression(b, value);
                func::r#return(b, &[value]);
            }
        }
    }

    fn truth(&self, b: &mut Rewriter, condition: &Expression) -> Value {
        let value = self.expression(b, condition);
        call_support(b, "truth", &[value]).result(b, 0)
    }

    fn all(&self, b: &mut Rewriter, expressions: &[Expression]) -> Vec<Value> {
        expressions.iter().map(|expression| self.expression(b, expression)).collect()
    }

    /// Leaves the location as it was, so that the op which uses the value is blamed on its own line.
    fn expression(&self, b: &mut Rewriter, expression: &Expression) -> Value {
        let outer = b.location();
        let value = self.kind(b.at(expression.location), &expression.kind);
        b.at(outer);
        value
    }

    fn kind(&self, b: &mut Rewriter, kind: &Kind) -> Value {
        match kind {
            Kind::Literal(value) => literal(b, *value),
            Kind::Local(id) => mem::load(b, self.locals[*id]),
            Kind::Static(id) => {
                let object = self.program.static_object(b, *id);
                wrap_object(b, object)
            }
            Kind::Me => wrap_object(b, self.me),
            Kind::Field { object, field } => {
                let object = self.expression(b, object);
                let holder = Member::Field(field).holder(b, object);
                class::get(b, b.ident(field), holder, value_type(b))
            }
            Kind::Call { object, method, arguments } => {
                let (object, arguments) = (self.expression(b, object), self.all(b, arguments));
                let (holder, selector) =
                    (Member::Method(method).holder(b, object), selector(b, method, arguments.len()));
                class::call_virtual(b, selector, holder, &arguments, &[value_type(b)]).result(b, 0)
            }
            Kind::BaseCall { method, arguments } => {
                let arguments = self.all(b, arguments);
                self.program.call_directly(b, *method, self.me, &arguments)
            }
            Kind::New { id, birth, arguments } => {
                let (arguments, object) = (self.all(b, arguments), class::new(b, self.program.class(b, *id)));
                if let Some(birth) = birth {
                    self.program.call_directly(b, *birth, object, &arguments);
                }
                wrap_object(b, object)
            }
            Kind::Operate(operator, operands) => {
                let operands = self.all(b, operands);
                call_support(b, support_function(*operator), &operands).result(b, 0)
            }
            Kind::Logical(connective, left, right) => self.logical(b, *connective, left, right),
        }
    }

    fn logical(
        &self,
        b: &mut Rewriter,
        connective: Connective,
        left: &Expression,
        right: &Expression,
    ) -> Value {
        let (left, [undecided], after) =
            (self.truth(b, left), new_blocks(b), b.append_block(b.root(), &[Type::I1]));
        match connective {
            Connective::And => cf::cond_br(b, left, undecided, &[], after, &[left]),
            Connective::Or => cf::cond_br(b, left, after, &[left], undecided, &[]),
        };
        let right = self.truth(b.at_end(undecided), right);
        cf::br(b, after, &[right]);
        let truth = after.arguments(b)[0];
        wrap(b.at_end(after), Variant::Boolean, truth)
    }
}

fn support_function(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "add",
        Operator::Subtract => "subtract",
        Operator::Multiply => "multiply",
        Operator::Divide => "divide",
        Operator::Remainder => "remainder",
        Operator::Negate => "negate",
        Operator::Not => "not",
        Operator::Equal => "equal",
        Operator::NotEqual => "not_equal",
        Operator::Less => "less",
        Operator::LessOrEqual => "less_or_equal",
        Operator::Greater => "greater",
        Operator::GreaterOrEqual => "greater_or_equal",
    }
}
