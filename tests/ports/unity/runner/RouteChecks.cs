using System.Text.Json.Nodes;
using Arcline;
using static Conformance;

static class RouteChecks
{
    public static void Run(JsonNode routes)
    {
        Clip clip = Clip.Parse((string)routes["clip"]);
        foreach (JsonNode wanted in routes["tracks"].AsArray())
        {
            var route = new Route(clip.Track((string)wanted["track"]));
            double tolerance = (double)wanted["length"] / 1000;
            Check.Near(route.Length, (double)wanted["length"], tolerance, wanted.GetPath());
            Check.AllocatesNothing(() => route.Nearest(route.Position(3) + new Vec3(1, 1, 1)), "a route");
            foreach (JsonNode row in wanted["rows"].AsArray())
            {
                double distance = (double)row["distance"];
                Check.Near(route.Position(distance), Vector(row["position"]), tolerance, row.GetPath());
                RoutePlace found = route.Nearest(Vector(row["point"]));
                Check.Near(found.Distance, (double)row["along"], tolerance, row.GetPath());
                Check.Near(found.Position, Vector(row["nearest"]), tolerance, row.GetPath());
            }
        }
    }
}
