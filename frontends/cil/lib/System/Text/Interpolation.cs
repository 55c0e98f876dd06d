using System.Runtime.CompilerServices;
using System.Text;

namespace System.Runtime.CompilerServices
{
    /// What `$"..."` becomes in a program that was compiled against .NET 6 or later.
    public struct DefaultInterpolatedStringHandler
    {
        const int RoomPerItem = 11;

        readonly IFormatProvider provider;
        readonly ICustomFormatter custom;
        StringBuilder builder;

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount) =>
            builder = new StringBuilder((literalLength + RoomPerItem * formattedCount) & 0xFFFF);

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
            : this(new StringBuilder(), provider) { }

        internal DefaultInterpolatedStringHandler(StringBuilder builder) => this.builder = builder;

        internal DefaultInterpolatedStringHandler(StringBuilder builder, IFormatProvider provider) : this(builder)
        {
            this.provider = provider;
            custom = StringBuilder.CustomFormatterOf(provider);
        }

        StringBuilder Builder => builder ??= new StringBuilder();

        public override string ToString() => Builder.ToString();

        public string ToStringAndClear()
        {
            string result = ToString();
            this = default;
            return result;
        }

        public void AppendLiteral(string value) => Builder.Append(value);
        public void AppendFormatted(string value) => AppendFormatted(value, 0, null);
        public void AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public void AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            Builder.AppendAligned(custom == null ? value : custom.Format(format, value, provider), alignment);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public void AppendFormatted<T>(T value, int alignment, string format) =>
            Builder.AppendAligned(
                custom == null ? Show(value, format, provider) : custom.Format(format, value, provider), alignment);

        static extern string Show<T>(T value, string format, IFormatProvider provider);

        static string Show_Formattable<T>(T value, string format, IFormatProvider provider) where T : IFormattable =>
            value?.ToString(format, provider);

        static string Show_Any<T>(T value, string format, IFormatProvider provider) =>
            value is IFormattable formattable ? formattable.ToString(format, provider) : value?.ToString();
    }
}

namespace System.Text
{
    public sealed partial class StringBuilder
    {
        // The handler has already appended everything.
        public StringBuilder Append(ref AppendInterpolatedStringHandler handler) => this;
        public StringBuilder Append(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => this;
        public StringBuilder AppendLine(ref AppendInterpolatedStringHandler handler) => AppendLine();
        public StringBuilder AppendLine(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => AppendLine();

        public struct AppendInterpolatedStringHandler
        {
            DefaultInterpolatedStringHandler inner;

            public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder builder) =>
                inner = new DefaultInterpolatedStringHandler(builder);

            public AppendInterpolatedStringHandler(
                int literalLength, int count, StringBuilder builder, IFormatProvider provider) =>
                inner = new DefaultInterpolatedStringHandler(builder, provider);

            public void AppendLiteral(string value) => inner.AppendLiteral(value);
            public void AppendFormatted(string value) => inner.AppendFormatted(value);

            public void AppendFormatted(string value, int alignment, string format) =>
                inner.AppendFormatted(value, alignment, format);

            public void AppendFormatted(object value, int alignment, string format) =>
                inner.AppendFormatted(value, alignment, format);

            public void AppendFormatted<T>(T value) => inner.AppendFormatted(value);
            public void AppendFormatted<T>(T value, string format) => inner.AppendFormatted(value, format);
            public void AppendFormatted<T>(T value, int alignment) => inner.AppendFormatted(value, alignment);

            public void AppendFormatted<T>(T value, int alignment, string format) =>
                inner.AppendFormatted(value, alignment, format);
        }
    }
}
