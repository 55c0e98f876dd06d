using System.Collections;
using System.Collections.Generic;

namespace System;

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    string source;
    int index = -1;

    internal CharEnumerator(string source) => this.source = source;

    public char Current => (uint)index < (uint)source.Length ? source[index] : throw Fail.NoCurrent(hasStarted: index >= 0);
    object IEnumerator.Current => Current;

    public bool MoveNext() => index < source.Length && ++index < source.Length;
    public void Reset() => index = -1;
    public void Dispose() => source = null;
    public object Clone() => new CharEnumerator(source) { index = index };
}
