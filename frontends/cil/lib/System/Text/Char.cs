using Terrace;

namespace System;

public readonly struct Char { public override string ToString() => new string(Native.terrace_str_from_char(this)); }
