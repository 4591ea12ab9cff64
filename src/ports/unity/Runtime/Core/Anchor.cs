using System.Collections.Generic;

namespace Arcline
{
    /// <summary>A named, still place to which the ends of tracks are tied.</summary>
    public sealed class Anchor
    {
        internal Anchor(Field entry)
        {
            double[] numbers = entry["position"].Numbers(3);
            Name = entry["name"].Text();
            Position = new Vec3(numbers[0], numbers[1], numbers[2]);
            Radius = entry["radius"].NumberOr(0);
        }

        public string Name { get; }
        /// <summary>Where the designer put it.</summary>
        public Vec3 Position { get; }
        public double Radius { get; }

        internal static Anchor Named(Field name, List<Anchor> anchors) =>
            !name.Present ? null : anchors.Find(anchor => anchor.Name == name.Text())
                ?? throw ClipException.Damaged($"{name.Path}: expected the name of an anchor");
    }
}
