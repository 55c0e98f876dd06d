//! The methods of the library's `Terrace.Intrinsic`: what C# cannot say. Each is described there.

use super::builder::Builder;
use crate::problem::{Checked, refuse};
use crate::read::{Access, Primitive};
use crate::tree::{Action, Math, Routine, Temp};
use crate::world::{Method, Ty};

const MATH: [Math; 12] = {
    use Math::*;
    [Abs, Sqrt, Floor, Ceiling, Truncate, RoundEven, Exp, Log, Sin, Cos, Pow, CopySign]
};

impl Builder<'_, '_, '_> {
    pub(super) fn intrinsic(
        &mut self,
        method: Method,
        arguments: &[Temp],
        result: Option<Ty>,
    ) -> Checked<Option<Temp>> {
        let (name, types) = (self.world.method_def(method).name, self.world[method].arguments.clone());
        let subject = types.first().copied().unwrap_or(Ty::OBJECT);
        let action = match name {
            "Convert" => Action::Convert,
            "Bitcast" => Action::Bitcast,
            "Retype" => Action::Retype,
            "Peek" => Action::Peek,
            "Copy" => Action::Copy,
            "ClassName" => Action::ClassName,
            "IsExactly" => self.mention(subject).map(|_| Action::IsExactly(subject))?,
            "IsValueType" => Action::Integer(self.world.is_value(subject).into()),
            "IsFlags" => {
                Action::Integer(self.world.definition(subject).is_some_and(|def| def.is_flags).into())
            }
            "IsSigned" => {
                Action::Integer(self.world.primitive(subject).is_some_and(Primitive::is_signed).into())
            }
            "SizeOf" => Action::Integer(self.world.layout(subject)?.size.into()),
            "RunStaticConstructor" => return self.run_static_constructor(subject).map(|()| None),
            _ if let Some(&math) = MATH.iter().find(|math| format!("{math:?}") == name) => Action::Math(math),
            _ => return self.composite(name, subject, arguments).map(Some),
        };
        // A test gives one bit, and a `bool` has eight.
        let is_test = matches!(action, Action::IsExactly(_));
        let value = self.step(action, arguments, if is_test { Some(Ty::TRUTH) } else { result })?;
        value.zip(result).map(|(value, result)| self.coerce(value, result)).transpose()
    }

    fn composite(&mut self, name: &str, subject: Ty, arguments: &[Temp]) -> Checked<Temp> {
        match name {
            "Name" => self.string(&self.world.runtime_name(subject)),
            "EnumNames" => {
                let names: Vec<&str> = self.world.enumerators(subject).map(|(name, _)| name).collect();
                self.string(&names.join("\0"))
            }
            "EnumValues" => {
                let values: String =
                    self.world.enumerators(subject).map(|(_, value)| format!("{value:016x}")).collect();
                self.string(&values)
            }
            "At" => {
                self.array(arguments[0], subject).and_then(|array| self.element_address(array, arguments[1]))
            }
            "Duplicate" => {
                let ty = self.world.reference_to(subject)?;
                self.add(Action::Duplicate, arguments, ty)
            }
            "NewDelegate" => self.new_object(self.world.apparent_class(subject)),
            "Construct" => self.construct_default(subject),
            "SameFields" => self.fold_fields(subject, ("SameField", 1, Ty::BOOL), arguments),
            "HashFields" => self.fold_fields(subject, ("HashField", 17, Ty::INT32), arguments),
            _ => refuse!("there is no intrinsic `{name}`"),
        }
    }

    fn run_static_constructor(&mut self, ty: Ty) -> Checked<()> {
        let constructor = self.static_constructor(ty)?.ok_or("the type has no static constructor")?;
        self.call(constructor, &[]).map(drop)
    }

    fn construct_default(&mut self, ty: Ty) -> Checked<Temp> {
        for constructor in self.world.methods_of(ty, |name| name == ".ctor")? {
            let is_open = self.is_of_program(constructor)
                || self.world.method_def(constructor).access() == Access::Everybody;
            if is_open
                && self.prototype(Routine::Method(constructor)).is_ok_and(|found| found.parameters.len() == 1)
            {
                return self.construct(constructor, &[]);
            }
        }
        if !self.world.is_value(ty) {
            refuse!("`{}` has no constructor without parameters", self.world.describe(ty));
        }
        self.add(Action::Zero, &[], ty)
    }

    /// Passes a running result, and each field of the `values` in turn, to a method of `Terrace.Equality`.
    fn fold_fields(
        &mut self,
        ty: Ty,
        (name, start, result): (&str, i64, Ty),
        values: &[Temp],
    ) -> Checked<Temp> {
        let mut so_far = self.integer(start, result)?;
        // The other value types compare and hash themselves.
        let fields = if self.world.is_struct(ty) { self.world.instance_fields(ty)? } else { Vec::new() };
        for field in fields {
            let mut arguments = vec![so_far];
            for &value in values {
                arguments.push(self.get(value, field)?);
            }
            so_far = self.ask("Equality", name, &[self.world[field].ty], &arguments)?;
        }
        Ok(so_far)
    }
}
