//! The library's classes that the language itself relies on.

use crate::resolve::tree::{ClassDefId, Program};

#[derive(Clone, Copy)]
pub struct KnownClasses {
    pub object: ClassDefId,
    pub none: ClassDefId,
    pub not_implemented: ClassDefId,
    pub bool: ClassDefId,
    pub int: ClassDefId,
    pub float: ClassDefId,
    pub str: ClassDefId,
    pub pointer: ClassDefId,
    pub list: ClassDefId,
    pub set: ClassDefId,
    pub dict: ClassDefId,
    /// `tuple[T, ...]`, and the class that has the methods of all other tuples.
    pub tuple: ClassDefId,
    pub fixed_tuple: ClassDefId,
    pub range: ClassDefId,
    pub exception: ClassDefId,
    pub function: ClassDefId,
    pub class: ClassDefId,
    pub boxed: ClassDefId,
    pub cell: ClassDefId,
    pub generator: ClassDefId,
    pub callable: ClassDefId,
    pub iterable: ClassDefId,
    pub iterator: ClassDefId,
    pub sequence: ClassDefId,
    pub mapping: ClassDefId,
}

impl KnownClasses {
    pub fn find(program: &Program) -> Self {
        let find = |name| program.builtin_class(name);
        let pointer = program.classes.ids().find(|&class| program.classes[class].name == "Ptr");
        Self {
            object: find("object"),
            none: find("_NoneType"),
            not_implemented: find("_NotImplementedType"),
            bool: find("bool"),
            int: find("int"),
            float: find("float"),
            str: find("str"),
            pointer: pointer.expect("the library has pointers"),
            list: find("list"),
            set: find("set"),
            dict: find("dict"),
            tuple: find("tuple"),
            fixed_tuple: find("_tuple"),
            range: find("range"),
            exception: find("BaseException"),
            function: find("_function"),
            class: find("_class"),
            boxed: find("_Box"),
            cell: find("_Cell"),
            generator: find("_generator"),
            callable: find("_Callable"),
            iterable: find("_Iterable"),
            iterator: find("_Iterator"),
            sequence: find("_Sequence"),
            mapping: find("_Mapping"),
        }
    }
}
