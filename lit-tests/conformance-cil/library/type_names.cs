// An array among the arguments of a generic type does not make that type an array.
using System;
using System.Collections.Generic;

static class Program
{
    static void Main()
    {
        var types = new[]
        {
            typeof(int[]), typeof(int[][,]), typeof(List<int>), typeof(List<int[]>), typeof(List<int[]>[]),
            typeof(KeyValuePair<int, int[,]>),
        };
        foreach (Type type in types) Console.WriteLine(type.Name + " " + type.IsArray + " " + type.IsGenericType);
    }
}
