using System;
using System.Text;

namespace Arcline
{
    /// <summary>Notes where a real object was, as a table that Arcline imports as a feed.</summary>
    public sealed class Recorder
    {
        readonly StringBuilder rows = new StringBuilder("time,x,y,z\n");
        double latest = double.NegativeInfinity;

        public int Count { get; private set; }

        /// <summary>Leaves out what is not finite, or not later than the last.</summary>
        public void Add(double seconds, Vec3 position)
        {
            if (!(seconds > latest) || !double.IsFinite(seconds + position.Length)) return;
            latest = seconds;
            Count++;
            rows.Append(FormattableString.Invariant($"{seconds:F6},{position.X:F5},{position.Y:F5},{position.Z:F5}\n"));
        }

        public string ToCsv() => rows.ToString();
    }
}
