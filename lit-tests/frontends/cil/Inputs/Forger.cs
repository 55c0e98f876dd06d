// Writes the assemblies that no C# compiler would, each with one fault, into the current folder.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using static System.Reflection.Emit.OpCodes;

class Forger
{
    const MethodAttributes Static = MethodAttributes.Public | MethodAttributes.Static;
    const MethodAttributes Virtual = MethodAttributes.Public | MethodAttributes.Virtual;
    static readonly Type Int = typeof(int), IntRef = typeof(int).MakeByRefType(), Object = typeof(object), String = typeof(string);

    readonly PersistedAssemblyBuilder assembly = new(new AssemblyName("forged"), typeof(object).Assembly);
    readonly System.Collections.Generic.List<TypeBuilder> types = new();
    readonly ModuleBuilder module;
    readonly TypeBuilder program;
    readonly MethodBuilder main;
    ILGenerator il;

    Forger()
    {
        module = assembly.DefineDynamicModule("forged");
        program = Class("Program");
        main = program.DefineMethod("Main", Static, typeof(void), Type.EmptyTypes);
        il = main.GetILGenerator();
    }

    TypeBuilder Class(string name, Type parent = null, TypeAttributes flags = 0)
    {
        types.Add(module.DefineType(name, TypeAttributes.Public | flags, parent));
        return types[^1];
    }

    /// Each opcode takes the item after it as its operand, unless that is another opcode.
    Forger Emit(params object[] items)
    {
        for (int i = 0; i < items.Length; i++)
        {
            var code = (OpCode)items[i];
            switch (i + 1 < items.Length && items[i + 1] is not OpCode ? items[++i] : null)
            {
                case null: il.Emit(code); break;
                case sbyte number: il.Emit(code, number); break;
                case int number: il.Emit(code, number); break;
                case string text: il.Emit(code, text); break;
                case Label label: il.Emit(code, label); break;
                case Type type: il.Emit(code, type); break;
                case FieldInfo field: il.Emit(code, field); break;
                case MethodInfo method: il.Emit(code, method); break;
                case ConstructorInfo constructor: il.Emit(code, constructor); break;
                case LocalBuilder local: il.Emit(code, local); break;
            }
        }
        return this;
    }

    MethodBuilder Method(TypeBuilder owner, string name, MethodAttributes flags, Type result, Type[] parameters, Action body)
    {
        (MethodBuilder method, ILGenerator outer) = (owner.DefineMethod(name, flags, result, parameters), il);
        il = method.GetILGenerator();
        body();
        il = outer;
        return method;
    }

    byte[] Bytes()
    {
        foreach (TypeBuilder type in types) type.CreateType();
        MetadataBuilder tables = assembly.GenerateMetadata(out BlobBuilder code, out BlobBuilder data);
        var entry = MetadataTokens.MethodDefinitionHandle(main.MetadataToken);
        var file = new BlobBuilder();
        new ManagedPEBuilder(PEHeaderBuilder.CreateExecutableHeader(), new(tables), code, data, entryPoint: entry).Serialize(file);
        return file.ToArray();
    }

    static void Write(string name, Action<Forger> build, Action<byte[], MetadataReader, int> damage = null)
    {
        var forger = new Forger();
        build(forger);
        byte[] bytes = forger.Bytes();
        var file = new PEReader(new MemoryStream(bytes.ToArray()));
        damage?.Invoke(bytes, file.GetMetadataReader(), file.PEHeaders.MetadataStartOffset);
        File.WriteAllBytes(name + ".dll", bytes);
    }

    static void Code(string name, params object[] items) => Write(name, f => f.Emit(items));

    static void Main()
    {
        Files();
        Stacks();
        Pointers();
        Objects();
        Handlers();
    }

    static void Files()
    {
        Code("sound", Ldstr, "sound", Call, typeof(Console).GetMethod("WriteLine", new[] { String }), Ret);
        File.WriteAllBytes("truncated.dll", File.ReadAllBytes("sound.dll")[..700]);
        Write("cyclic", f => f.Emit(Ret).Class("Ouroboros", f.program), (bytes, tables, start) =>
            bytes[start + tables.GetTableMetadataOffset(TableIndex.TypeDef) + tables.GetTableRowSize(TableIndex.TypeDef) + 8] = 3 << 2);
        Write("rows", f => f.Emit(Ret), (bytes, tables, start) => bytes[start + tables.GetTableMetadataOffset(TableIndex.Module) - 1] = 0x7f);
        Code("cases", Ldc_I4_0, Switch, 0x7fffffff, Ret);
        Code("middle", Br_S, (sbyte)1, Ldc_I4, 70000, Pop, Ret);
        Code("outside", Br_S, (sbyte)100, Ret);
        Code("endless", Nop);
        Write("itself", f =>
        {
            TypeBuilder knot = f.Class("Knot", typeof(ValueType), TypeAttributes.Sealed);
            knot.DefineField("inner", knot, FieldAttributes.Public);
            f.il.DeclareLocal(knot);
            f.Emit(Ret);
        });
    }

    static void Stacks()
    {
        Code("underflow", Ldc_I4_0, Add, Ret);
        Code("leftover", Ldc_I4_0, Ret);
        Code("mixed", Ldc_I4_0, Ldnull, Add, Pop, Ret);
        Write("depths", f => { Label join = f.il.DefineLabel(); f.Emit(Ldc_I4_0, Brtrue, join, Ldc_I4_1).il.MarkLabel(join); f.Emit(Ret); });
        Write("join", f =>
        {
            Label join = f.il.DefineLabel();
            f.Emit(Ldnull, Ldc_I4_0, Brtrue, join, Pop, Ldc_I4_1).il.MarkLabel(join);
            f.Emit(Pop, Ret);
        });
        Write("widened", f =>
        {
            Label top = f.il.DefineLabel();
            f.Emit(Ldstr, "s").il.MarkLabel(top);
            f.Emit(Callvirt, String.GetMethod("get_Length"), Box, Int, Br, top);
        });
    }

    static void Pointers()
    {
        Write("calli", f => { f.Emit(Ldc_I4_1, Conv_I).il.EmitCalli(Calli, CallingConventions.Standard, typeof(void), null, null); f.Emit(Ret); });
        Code("localloc", Ldc_I4_8, Localloc, Pop, Ret);
        Code("cpblk", Ldc_I4_0, Ldc_I4_0, Ldc_I4_0, Cpblk, Ret);
        Code("address", Ldc_I4, 4096, Conv_I, Ldind_I4, Pop, Ret);
        Write("number", f => f.Emit(Ldloca, f.il.DeclareLocal(Int), Conv_U, Pop, Ret));
        Write("offset", f => f.Emit(Ldloca, f.il.DeclareLocal(Int), Ldc_I4_8, Add, Pop, Ret));
        Write("wider", f => f.Emit(Ldloca, f.il.DeclareLocal(Int), Ldind_I8, Pop, Ret));
        Write("punned", f => f.Emit(Ldloca, f.il.DeclareLocal(typeof(long)), Ldind_Ref, Pop, Ret));
        Write("smuggled", f => f.Emit(Ldloca, f.il.DeclareLocal(String), Ldc_I4_0, Box, Int, Stind_Ref, Ret));
        Write("escape", f => f.Emit(Call, f.Method(f.program, "Local", Static, IntRef, null, () => f.Emit(Ldloca, f.il.DeclareLocal(Int), Ret)), Pop, Ret));
        Write("laundered", f =>
        {
            MethodBuilder same = f.Method(f.program, "Same", Static, IntRef, new[] { IntRef }, () => f.Emit(Ldarg_0, Ret));
            f.Emit(Call, f.Method(f.program, "Washed", Static, IntRef, null, () =>
            {
                LocalBuilder kept = f.il.DeclareLocal(IntRef);
                f.Emit(Ldloca, f.il.DeclareLocal(Int), Call, same, Stloc, kept, Ldloc, kept, Ret);
            }), Pop, Ret);
        });
        Write("this", f =>
        {
            TypeBuilder cell = f.Class("Cell", typeof(ValueType), TypeAttributes.Sealed);
            FieldBuilder value = cell.DefineField("value", Int, FieldAttributes.Public);
            MethodBuilder inside = f.Method(cell, "Inside", MethodAttributes.Public, IntRef, null, () => f.Emit(Ldarg_0, Ldflda, value, Ret));
            f.Emit(Ldloca, f.il.DeclareLocal(cell), Call, inside, Pop, Ret);
        });
        Write("stored", f => f.Emit(Ldloca, f.il.DeclareLocal(Int), Stsfld, f.program.DefineField("kept", IntRef, FieldAttributes.Static), Ret));
        Write("unset", f => f.Emit(Ldloc, f.il.DeclareLocal(IntRef), Ldind_I4, Call, typeof(Console).GetMethod("WriteLine", new[] { Int }), Ret));
    }

    static void Objects()
    {
        ConstructorInfo action = typeof(Action).GetConstructors()[0];
        Write("overlap", f =>
        {
            TypeBuilder pun = f.Class("Pun", typeof(ValueType), TypeAttributes.Sealed | TypeAttributes.ExplicitLayout);
            pun.DefineField("text", String, FieldAttributes.Public).SetOffset(0);
            pun.DefineField("bits", Int, FieldAttributes.Public).SetOffset(4);
            f.il.DeclareLocal(pun);
            f.Emit(Ret);
        });
        Code("handmade", Ldnull, Ldc_I4, 4096, Conv_I, Newobj, action, Pop, Ret);
        Code("misfit", Ldnull, Ldftn, typeof(Math).GetMethod("Sqrt"), Newobj, action, Pop, Ret);
        Code("stranger", Ldc_I4_0, Box, Int, Ldftn, String.GetMethod("get_Length"), Newobj, typeof(Func<int>).GetConstructors()[0], Pop, Ret);
        Write("function", f => f.Emit(Ldftn, f.main, Stloc, f.il.DeclareLocal(typeof(IntPtr)), Ret));
        Code("confused", Ldc_I4_0, Newarr, Int, Call, String.GetMethod("get_Length"), Pop, Ret);
        Code("elements", Ldc_I4_1, Newarr, typeof(byte), Ldc_I4_0, Ldelem_I8, Pop, Ret);
        Code("remade", Ldstr, "s", Ldc_I4_0, Ldc_I4_0, Call, String.GetConstructor(new[] { typeof(char), Int }), Ret);
        Write("private", f => f.Emit(Ldc_I4_0, Newarr, Int, Ldc_I4, 70000, Stfld, typeof(Lookalike).GetField("length"), Ret), Disguise);
        Write("heir", f => f.Emit(Ldnull, Isinst, f.Class("Heir", typeof(Lookalike)), Newobj, f.types[^1].DefineDefaultConstructor(MethodAttributes.Public), Pop, Pop, Ret), Disguise);
        Write("invokes", f =>
        {
            TypeBuilder twice = f.Class("Twice", typeof(MulticastDelegate), TypeAttributes.Sealed);
            ConstructorBuilder make = twice.DefineConstructor(MethodAttributes.Public, CallingConventions.Standard, new[] { Object, typeof(IntPtr) });
            make.SetImplementationFlags(MethodImplAttributes.Runtime);
            f.Method(twice, "Invoke", Virtual, typeof(void), new[] { String }, () => f.Emit(Ret));
            MethodBuilder other = f.Method(twice, "Invoke", Virtual, typeof(void), new[] { Object }, () => f.Emit(Ret));
            f.Emit(Ldnull, Ldftn, typeof(Console).GetMethod("WriteLine", new[] { String }), Newobj, make, Ldc_I4_0, Box, Int, Callvirt, other, Ret);
        });
        Write("variance", f =>
        {
            TypeBuilder sink = f.Class("ISink`1", null, TypeAttributes.Interface | TypeAttributes.Abstract);
            GenericTypeParameterBuilder item = sink.DefineGenericParameters("T")[0];
            item.SetGenericParameterAttributes(GenericParameterAttributes.Covariant);
            MethodBuilder take = sink.DefineMethod("Take", Virtual | MethodAttributes.Abstract, typeof(void), new Type[] { item });
            TypeBuilder strings = f.Class("Strings");
            strings.AddInterfaceImplementation(sink.MakeGenericType(String));
            f.Method(strings, "Take", Virtual, typeof(void), new[] { String }, () => f.Emit(Ret));
            f.Emit(Newobj, strings.DefineDefaultConstructor(MethodAttributes.Public), Ldc_I4_0, Box, Int);
            f.Emit(Callvirt, TypeBuilder.GetMethod(sink.MakeGenericType(Object), take), Ret);
        });
    }

    /// Makes the references to `Lookalike` be to `System.Array`.
    static void Disguise(byte[] bytes, MetadataReader tables, int start)
    {
        int Row(string name) => MetadataTokens.GetRowNumber(tables.TypeReferences.First(row => tables.GetString(tables.GetTypeReference(row).Name) == name));
        int Place(string name) => start + tables.GetTableMetadataOffset(TableIndex.TypeRef) + (Row(name) - 1) * tables.GetTableRowSize(TableIndex.TypeRef);
        Array.Copy(bytes, Place("Object") + 4, bytes, Place("Lookalike") + 4, 2);
        "Array\0"u8.CopyTo(bytes.AsSpan(bytes.AsSpan().IndexOf("Lookalike"u8)));
    }

    static void Handlers()
    {
        void Guarded(string name, Action<Forger, Label> before, Action<Forger, Label> attempt, Action<Forger, Label> cleanup) => Write(name, f =>
        {
            Label label = f.il.DefineLabel();
            before(f, label);
            f.il.BeginExceptionBlock();
            attempt(f.Emit(Nop), label);
            f.il.BeginFinallyBlock();
            cleanup(f, label);
            f.il.EndExceptionBlock();
            if (name != "entered") f.il.MarkLabel(label);
            f.Emit(Ret);
        });
        Action<Forger, Label> nothing = (_, _) => { };
        Guarded("entered", (f, label) => f.Emit(Br, label), (f, label) => f.il.MarkLabel(label), nothing);
        Guarded("jumped", nothing, (f, label) => f.Emit(Br, label), nothing);
        Guarded("left", nothing, nothing, (f, label) => f.Emit(Leave, label));
        Guarded("returned", nothing, (f, _) => f.Emit(Ret), nothing);
        Code("rethrown", Rethrow);
    }
}

public class Lookalike
{
    public int length;
}
