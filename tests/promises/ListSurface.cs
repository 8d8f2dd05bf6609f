// Prints what the C# binding that it is compiled with promises to a game, as one line for each fact.
using System;
using System.Linq;
using System.Reflection;

internal static class ListSurface
{
    private const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static |
                                          BindingFlags.Public | BindingFlags.NonPublic;

    private static void Main()
    {
        foreach (Type type in typeof(ListSurface).Assembly.GetExportedTypes())
        {
            Console.WriteLine($"C# type {type}: {type.BaseType}");
            foreach (FieldInfo field in type.GetFields(Declared).Where(each => each.IsPublic && !each.IsSpecialName))
            {
                string value = field.IsLiteral ? $" = {field.GetRawConstantValue()}" : "";
                Console.WriteLine($"C# field {type}.{field.Name}: {field.FieldType}{value}");
            }

            MethodBase[] methods = type.GetMembers(Declared).OfType<MethodBase>().ToArray();
            foreach (MethodBase method in methods.Where(each => each.IsPublic || each.IsFamily || each.IsFamilyOrAssembly))
                ListCalls(type, method);
            // One more of these would break every class that a game derived from it.
            var required = methods.Where(each => each.IsAbstract).Select(each => each.Name).OrderBy(name => name);
            if (type.IsAbstract && !type.IsSealed) Console.WriteLine($"C# {type} must override: {string.Join(" ", required)}");
        }
    }

    // A line for each number of arguments, so that a further parameter with a default breaks none.
    private static void ListCalls(Type type, MethodBase method)
    {
        ParameterInfo[] parameters = method.GetParameters();
        for (int count = parameters.Count(each => !each.IsOptional); count <= parameters.Length; count++)
        {
            string given = string.Join(", ", parameters.Take(count).Select(each => $"{each.ParameterType} {each.Name}"));
            string line = $"C# call {type}.{method.Name}({given}) -> {(method as MethodInfo)?.ReturnType}";
            Console.WriteLine(line.Replace("System.", "").Replace("Foothold.", "").TrimEnd(' ', '-', '>'));
        }
    }
}
