using System;
using System.Globalization;
using System.IO;
using System.Text.Json.Nodes;
using Arcline;

static class Check
{
    static int passed, failed;

    static int Main(string[] arguments)
    {
        // Numbers must be read alike where a comma marks the decimals.
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (commas.NumberFormat.NumberDecimalSeparator, commas.NumberFormat.NumberGroupSeparator) = (",", ".");
        CultureInfo.CurrentCulture = commas;

        JsonNode cases = JsonNode.Parse(File.ReadAllText(arguments[0]));
        Conformance.Run(cases);
        Conformance.CheckFrozenClips(arguments[2]);
        LiveChecks.Run(cases);
        MissileChecks.Run(cases);
        GunChecks.Run(cases);
        RouteChecks.Run(cases["routes"]);
        ReloadChecks.Run(cases["reloads"]);
        ComponentChecks.Run((string)cases["clip"]);
        ComponentChecks.ChannelsAndLenses((string)cases["inputs"]["channelsClip"]);
        LifecycleChecks.Run((string)cases["clip"]);
        SpriteChecks.Run(cases);
        LevelExport.Run(arguments[1]);
        Console.WriteLine($"{passed} checks passed and {failed} failed");
        return failed == 0 ? 0 : 1;
    }

    public static void That(bool holds, string what)
    {
        if (holds) passed++;
        else if (failed++ < 20) Console.WriteLine($"failed: {what}");
    }

    public static void Near(double actual, double expected, double tolerance, string what) =>
        That(Math.Abs(actual - expected) <= tolerance, $"{what}: {actual} is not {expected}");

    public static void Near(Vec3 actual, Vec3 expected, double tolerance, string what) =>
        That((actual - expected).Length <= tolerance, $"{what}: {actual} is not {expected}");

    public static void AllocatesNothing(Action work, string what)
    {
        work(); // The first call loads types.
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        Near(GC.GetAllocatedBytesForCurrentThread() - before, 0, 0, $"bytes that {what} allocates");
    }
}
