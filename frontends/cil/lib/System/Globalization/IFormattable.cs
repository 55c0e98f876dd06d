namespace System;

public interface IFormattable
{
    string ToString(string format, IFormatProvider provider);
}

public interface IFormatProvider
{
    object GetFormat(Type formatType);
}
