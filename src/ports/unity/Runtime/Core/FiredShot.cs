using System;
using System.Numerics;
using System.Runtime.InteropServices;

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
        Vector3 x, y, z, muzzle;

        public FiredShot(Pattern pattern, int shot, in Leaving leaving, double time, double life)
        {
            Quat turn = pattern.TurnOf(shot, leaving);
            Vector3 Column(Vec3 axis) => Floats(pattern.Conversion?.Offset(turn * axis) ?? turn * axis);
            (Fired, Until, Speed) = (time, (float)(life * pattern.Speeds[shot]), (float)pattern.Speeds[shot]);
            (x, y, z) = (Column(new Vec3(1, 0, 0)), Column(new Vec3(0, 1, 0)), Column(new Vec3(0, 0, 1)));
            muzzle = Floats(pattern.Conversion?.Point(leaving.Muzzle) ?? leaving.Muzzle);
        }

        /// <summary>Writes x, y and z of each. Outside its flight a shot is at one of its ends.</summary>
        public static void Place(Pattern pattern, ReadOnlySpan<FiredShot> fired, ReadOnlySpan<int> shots, double now, Span<float> floats)
        {
            for (int i = 0; i < fired.Length && pattern.Chords != null; i++)
            {
                i += PlaceOnChords(pattern.Chords, fired.Slice(i), now, floats.Slice(3 * i));
                if (i < fired.Length) PlaceAlong(pattern.Ways[0], fired.Slice(i, 1), now, floats.Slice(3 * i));
            }
            if (pattern.Shapes.Length == 1 && pattern.Chords == null) PlaceAlong(pattern.Ways[0], fired, now, floats);
            for (int i = 0; i < fired.Length && pattern.Shapes.Length > 1; i++)
                PlaceAlong(pattern.Ways[pattern.ShapeOf[shots[i]]], fired.Slice(i, 1), now, floats.Slice(3 * i));
            for (int i = 0; i < fired.Length && pattern.Sways.Length > 0; i++)
            {
                double time = Math.Min((now - fired[i].Fired) * fired[i].Speed, fired[i].Until);
                Vec3 sway = pattern.Sways[pattern.ShapeOf[shots[i]]].Position.Vector(time, false, out _);
                Vector3 moved = Floats(pattern.Conversion?.Offset(sway) ?? sway);
                floats[3 * i] += moved.X;
                floats[3 * i + 1] += moved.Y;
                floats[3 * i + 2] += moved.Z;
            }
        }

        // Stops at a shot whose chord does not fit, and says how many it has placed.
        static int PlaceOnChords(Chords chords, ReadOnlySpan<FiredShot> fired, double now, Span<float> floats)
        {
            (Chords.Line[] lines, float perSecond) = (chords.Lines, chords.PerSecond);
            Span<Vector3> places = MemoryMarshal.Cast<float, Vector3>(floats).Slice(0, fired.Length);
            for (int i = 0; i < fired.Length; i++)
            {
                ref readonly FiredShot shot = ref fired[i];
                float time = (float)(now - shot.Fired) * shot.Speed;
                if (!(time > 0 && time < shot.Until)) time = time > 0 ? shot.Until : 0;
                ref Chords.Line line = ref lines[(int)(time * perSecond)];
                // Where vectors are not instructions, as in Mono, each operator would be a call.
                if (Vector.IsHardwareAccelerated)
                {
                    Vector4 on = line.From + line.Velocity * time;
                    if (float.IsNaN(on.X)) return i;
                    places[i] = shot.muzzle + shot.x * on.X + shot.y * on.Y + shot.z * on.Z;
                    continue;
                }
                float a = line.From.X + line.Velocity.X * time, b = line.From.Y + line.Velocity.Y * time, c = line.From.Z + line.Velocity.Z * time;
                if (float.IsNaN(a)) return i;
                places[i].X = shot.muzzle.X + shot.x.X * a + shot.y.X * b + shot.z.X * c;
                places[i].Y = shot.muzzle.Y + shot.x.Y * a + shot.y.Y * b + shot.z.Y * c;
                places[i].Z = shot.muzzle.Z + shot.x.Z * a + shot.y.Z * b + shot.z.Z * c;
            }
            return fired.Length;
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

        public static Vector3 Floats(Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
    }
}
