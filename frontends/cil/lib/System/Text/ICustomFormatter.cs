namespace System;

public interface ICustomFormatter
{
    string Format(string format, object value, IFormatProvider provider);
}
