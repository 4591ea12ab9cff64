using System;

namespace Arcline
{
    /// <summary>A shot on its way, to be placed by the thousand.</summary>
    struct FiredShot
    {
        public double Fired;
        /// <summary>The time in its keys at which it ends.</summary>
        public float Until;
        public float Speed;
        // In the clip's axes: the columns of its turn, and its muzzle.
        Floats x, y, z, muzzle;

        public FiredShot(Pattern pattern, int shot, in Leaving leaving, double time, double life)
        {
            Quat turn = pattern.TurnOf(shot, leaving);
            Floats Column(Vec3 axis) => new Floats(pattern.Conversion?.Offset(turn * axis) ?? turn * axis);
            (Fired, Until, Speed) = (time, (float)(life * pattern.Speeds[shot]), (float)pattern.Speeds[shot]);
            (x, y, z) = (Column(new Vec3(1, 0, 0)), Column(new Vec3(0, 1, 0)), Column(new Vec3(0, 0, 1)));
            muzzle = new Floats(pattern.Conversion?.Point(leaving.Muzzle) ?? leaving.Muzzle);
        }

        /// <summary>Writes x, y and z of each. Outside its flight a shot is at one of its ends.</summary>
        public static void Place(Pattern pattern, ReadOnlySpan<FiredShot> fired, ReadOnlySpan<int> shots, double now, Span<float> floats)
        {
            if (pattern.Shapes.Length == 1) PlaceAlong(pattern.Ways[0], fired, now, floats);
            for (int i = 0; i < fired.Length && pattern.Shapes.Length > 1; i++)
                PlaceAlong(pattern.Ways[pattern.ShapeOf[shots[i]]], fired.Slice(i, 1), now, floats.Slice(3 * i));
            for (int i = 0; i < fired.Length && pattern.Sways.Length > 0; i++)
            {
                double time = Math.Min((now - fired[i].Fired) * fired[i].Speed, fired[i].Until);
                Vec3 sway = pattern.Sways[pattern.ShapeOf[shots[i]]].Position.Vector(time, false, out _);
                var moved = new Floats(pattern.Conversion?.Offset(sway) ?? sway);
                floats[3 * i] += moved.X;
                floats[3 * i + 1] += moved.Y;
                floats[3 * i + 2] += moved.Z;
            }
        }

        // The shots of a burst mostly share one place on the way.
        static void PlaceAlong(Way way, ReadOnlySpan<FiredShot> fired, double now, Span<float> floats)
        {
            (Channel.Piece[] pieces, int[] slices, double perSecond) = (way.Pieces, way.Slices, way.SlicesPerSecond);
            double last = double.NaN;
            float a = 0, b = 0, c = 0;
            for (int i = 0, o = 0; i < fired.Length; i++, o += 3)
            {
                ref readonly FiredShot shot = ref fired[i];
                double time = (now - shot.Fired) * shot.Speed;
                if (!(time <= shot.Until)) time = shot.Until;
                if (time != last)
                {
                    last = time;
                    if (!(time > 0)) time = 0;
                    int index = slices[Math.Min((int)(time * perSecond), slices.Length - 1)];
                    while (time >= pieces[index].Until) index++;
                    ref readonly Channel.Piece piece = ref pieces[index];
                    double t = time - piece.From;
                    a = (float)(piece.A.X + t * (piece.B.X + t * (piece.C.X + t * piece.D.X)));
                    b = (float)(piece.A.Y + t * (piece.B.Y + t * (piece.C.Y + t * piece.D.Y)));
                    c = (float)(piece.A.Z + t * (piece.B.Z + t * (piece.C.Z + t * piece.D.Z)));
                }
                floats[o + 2] = shot.muzzle.Z + shot.x.Z * a + shot.y.Z * b + shot.z.Z * c;
                floats[o + 1] = shot.muzzle.Y + shot.x.Y * a + shot.y.Y * b + shot.z.Y * c;
                floats[o] = shot.muzzle.X + shot.x.X * a + shot.y.X * b + shot.z.X * c;
            }
        }

        readonly struct Floats
        {
            public readonly float X, Y, Z;

            public Floats(Vec3 v) => (X, Y, Z) = ((float)v.X, (float)v.Y, (float)v.Z);
        }
    }
}
