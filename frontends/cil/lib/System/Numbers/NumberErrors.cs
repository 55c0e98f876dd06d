using System;

namespace Terrace;

internal static class NumberErrors
{
    /// What `CompareTo(object)` does with anything but a value of its own type.
    internal static int CompareToOther(object other, string type) =>
        other == null ? 1 : throw new ArgumentException("Object must be of type " + type + ".");

    internal static Exception Malformed(string text) =>
        text == null
            ? new ArgumentNullException("s")
            : new FormatException("The input string '" + text + "' was not in a correct format.");

    internal static Exception TooLarge(IntegerKind kind) =>
        new OverflowException("Value was either too large or too small for " + kind switch
        {
            IntegerKind.Char => "a character",
            IntegerKind.Byte => "an unsigned byte",
            IntegerKind.SByte => "a signed byte",
            _ => (kind.IsSigned() ? "an " : "a ") + kind.Name(),
        } + ".");
}
