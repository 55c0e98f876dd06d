using System.Globalization;
using static Terrace.TextErrors;

namespace System
{
    public abstract class FormattableString : IFormattable
    {
        protected FormattableString() { }

        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }
        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider provider);

        public override string ToString() => ToString(CultureInfo.CurrentCulture);
        string IFormattable.ToString(string ignored, IFormatProvider provider) => ToString(provider);

        public static string Invariant(FormattableString text) =>
            NotNull(text, "formattable").ToString(CultureInfo.InvariantCulture);

        public static string CurrentCulture(FormattableString text) =>
            NotNull(text, "formattable").ToString(CultureInfo.CurrentCulture);
    }
}

namespace System.Runtime.CompilerServices
{
    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments) =>
            new ConcreteFormattableString(NotNull(format, "format"), NotNull(arguments, "arguments"));

        sealed class ConcreteFormattableString(string format, object[] arguments) : FormattableString
        {
            public override string Format => format;
            public override int ArgumentCount => arguments.Length;
            public override object[] GetArguments() => arguments;
            public override object GetArgument(int index) => arguments[index];
            public override string ToString(IFormatProvider provider) => string.Format(provider, format, arguments);
        }
    }
}
