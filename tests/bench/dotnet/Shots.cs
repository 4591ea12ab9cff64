using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Arcline;

/// <summary>Times the C# player on the track "shots" of the clip that it is given, in milliseconds a frame.</summary>
static class Shots
{
    struct Straight
    {
        public float X, Y, Z, Vx, Vy, Vz, Fired;
    }

    static Straight StraightLike(Track track, int shot)
    {
        double start = track.Copy(shot).Start;
        (Vec3 p, Vec3 v) = (track.Position(start, shot), track.Pose(start, shot).Velocity);
        return new Straight { X = (float)p.X, Y = (float)p.Y, Z = (float)p.Z, Vx = (float)v.X, Vy = (float)v.Y, Vz = (float)v.Z, Fired = (float)start };
    }

    static void MoveStraight(Straight[] shots, float now, float[] floats)
    {
        for (int i = 0, o = 0; i < shots.Length; i++, o += 3)
        {
            ref Straight shot = ref shots[i];
            float age = now - shot.Fired;
            floats[o + 2] = shot.Z + shot.Vz * age;
            floats[o + 1] = shot.Y + shot.Vy * age;
            floats[o] = shot.X + shot.Vx * age;
        }
    }

    static void Main(string[] arguments)
    {
        Track track = Clip.Parse(File.ReadAllText(arguments[0])).Track("shots");
        Straight[] straight = Enumerable.Range(0, track.CopyCount).Select(shot => StraightLike(track, shot)).ToArray();
        var floats = new float[3 * track.CopyCount];
        var gun = new Gun(track);
        gun.Advance(2);
        Action[] jobs =
        {
            () => MoveStraight(straight, (float)gun.Time, floats),
            () => track.Positions(gun.Time, floats),
            () =>
            {
                gun.Advance(1.0 / 120);
                if (gun.Positions(floats) != track.CopyCount) throw new InvalidOperationException("not all shots are in flight");
            },
        };
        double[] best = jobs.Select(_ => double.PositiveInfinity).ToArray();
        for (int round = 0; round < 200 * jobs.Length; round++)
        {
            long began = Stopwatch.GetTimestamp();
            jobs[round % jobs.Length]();
            best[round % jobs.Length] = Math.Min(best[round % jobs.Length], Stopwatch.GetElapsedTime(began).TotalMilliseconds);
        }
        Console.WriteLine($"{{\"floor\": {best[0]}, \"positions\": {best[1]}, \"gun\": {best[2]}}}");
    }
}
