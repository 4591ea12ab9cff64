using System;
using System.Collections.Generic;
using System.Linq;

namespace Arcline
{
    /// <summary>Where a burst leaves from, what it aims at, and the bearing in radians that follows.</summary>
    struct Leaving
    {
        public Vec3 Muzzle, Target;
        public double Facing, Yaw, Pitch;
    }

    /// <summary>
    /// An emitter: when each burst fires and from where, and how each shot is turned. All is in the document's axes,
    /// and the track's "place" step comes last.
    /// </summary>
    sealed class Pattern
    {
        const int MostShots = 100_000;
        // Nearer than this, a target gives no direction.
        const double OnTarget = 1e-3;

        /// <summary>Of shots in a burst: shot i of burst b is b * Count + i.</summary>
        public readonly int Count;
        public readonly bool Relative;
        /// <summary>For each burst.</summary>
        public readonly double[] Times, Periods, Hidden;
        /// <summary>For each shot. Wholes are the seconds of its way, and Lives those until it is stopped.</summary>
        public readonly double[] Speeds, Wholes, Lives;
        public readonly int[] ShapeOf;
        public readonly TrackCopy[] Shapes, Sways;
        /// <summary>The position of each shape.</summary>
        public readonly Way[] Ways;
        /// <summary>Null unless they help.</summary>
        public readonly Chords Chords;
        /// <summary>The change to the clip's axes; null if there is none.</summary>
        public readonly Step Conversion;

        readonly TrackCopy track;
        readonly bool flat, tilts;
        readonly double done;
        readonly Place from, aim;
        readonly double[] sources, facings, headings, pitches;
        readonly Leaving[] firsts;
        // Each shot's first flight, and the numbers 0, 1, 2 and so on.
        readonly FiredShot[] designed;
        readonly int[] indices;
        readonly bool recurs;

        public Pattern(Field field, TrackCopy track, IReadOnlyList<IReadOnlyList<TrackCopy>> parts, Func<Field, TrackCopy> readKeys)
        {
            int bursts = field["bursts"].Whole(1);
            Count = field["count"].Whole(1);
            if ((long)bursts * Count > MostShots) throw ClipException.Damaged($"{field.Path}: it has more than {MostShots} shots");
            int shots = bursts * Count;
            bool IsSet(string key) => field[key].Present && field[key].Flag();
            double[] Radians(string key, int size) => field[key].Column(size).Select(degrees => degrees * (Math.PI / 180)).ToArray();
            (this.track, flat, tilts, Relative, done) = (track, IsSet("flat"), IsSet("tilt"), IsSet("relative"), field["done"].Number());
            from = new Place(field["from"], bursts, parts);
            aim = field["aim"].Present ? new Place(field["aim"], bursts, parts) : null;
            Times = field["time"].Column(bursts).Select(time => track.Start + time).ToArray();
            Periods = field["period"].Column(bursts, 0, 0);
            Hidden = field["hidden"].Column(bursts, 0, 0);
            sources = field["source"].Column(bursts, 0, 0);
            (facings, headings, pitches) = (Radians("facing", bursts), Radians("heading", shots), Radians("pitch", shots));
            Speeds = field["speed"].Column(shots, 1, 1e-30);

            Shapes = field["shapes"].OptionalItems().Select(readKeys).Prepend(track).Select(shape => shape.AsShape()).ToArray();
            Sways = field["sways"].OptionalItems().Select(readKeys).ToArray();
            if (Shapes.Any(shape => !shape.HasChannelsOf(track)) || (Sways.Length > 0 && Sways.Length != Shapes.Length))
                throw ClipException.Damaged($"{field.Path}: its shapes and sways do not match");
            ShapeOf = field["shape"].Column(shots, 0, 0).Select(shape => (int)Math.Min(shape, Shapes.Length - 1)).ToArray();
            Ways = Shapes.Select(shape => new Way(shape.Position, shape.Duration, Math.Clamp(shots / Shapes.Length, 16, 4096))).ToArray();
            Wholes = Speeds.Select((speed, shot) => Shapes[ShapeOf[shot]].Duration / speed).ToArray();
            Lives = field["life"].Column(shots, double.PositiveInfinity, 0).Zip(Wholes, Math.Min).ToArray();

            Conversion = track.Steps.FirstOrDefault();
            if (track.Steps.Length > 1 || Conversion?.Converts == false)
                throw ClipException.Damaged($"{field.Path}: a pattern takes no step but one \"place\"");
            if (Chords.Help(this))
                Chords = new Chords(Shapes[0].Position, Ways[0], Shapes[0].Duration, Conversion?.Offset(new Vec3(1, 0, 0)).Length ?? 1);
            firsts = Enumerable.Range(0, bursts).Select(burst => ReadPlaces(burst, 0)).ToArray();
            indices = Enumerable.Range(0, shots).ToArray();
            designed = indices.Select(shot => new FiredShot(this, shot, firsts[shot / Count], Times[shot / Count], Lives[shot])).ToArray();
            recurs = Periods.Max() > 0;
        }

        public bool Aims => aim != null;
        /// <summary>What reading its places takes: how deep their parts are nested, and the steps in them.</summary>
        public (int depth, long steps) Cost =>
            (Math.Max(from.Cost.depth, aim?.Cost.depth ?? 0), from.Cost.steps + (aim?.Cost.steps ?? 0));
        bool Rereads => from.Copies.Count > 0 || aim?.Copies.Count > 0;

        Vec3 Front => flat ? new Vec3(1, 0, 0) : new Vec3(0, 0, 1);
        Vec3 Side => flat ? new Vec3(0, 1, 0) : new Vec3(1, 0, 0);
        Vec3 Up => flat ? new Vec3(0, 0, 1) : new Vec3(0, 1, 0);

        /// <summary>No shot is faster, in the clip's units.</summary>
        public double TopSpeed =>
            (Ways.Max(way => way.TopSpeed) + Sways.Select(sway => new Way(sway.Position, 1, 1).TopSpeed).DefaultIfEmpty().Max())
                * Speeds.Max() * (Conversion?.Offset(Front).Length ?? 1);

        /// <summary>A shot as one of the track's copies.</summary>
        public TrackCopy CopyOf(int shot)
        {
            int burst = shot / Count;
            bool stopped = Lives[shot] < Wholes[shot], hidden = Hidden[burst] != 0;
            IReadOnlyList<Marker> markers = hidden ? Array.Empty<Marker>() : Shapes[ShapeOf[shot]].Markers;
            if (markers.Count > 0 && (Speeds[shot] != 1 || stopped))
                markers = markers.Select(each => new Marker { Name = each.Name, Time = each.Time / Speeds[shot], Data = each.Data })
                    .Where(each => !stopped || each.Time <= Lives[shot]).ToArray();
            if (shot == 0)
                markers = markers.Append(new Marker { Name = "done", Time = done, Data = "" }).OrderBy(each => each.Time).ToArray();
            TrackCopy copy = Shapes[ShapeOf[shot]].AsShape();
            (copy.Start, copy.Duration, copy.Period, copy.Markers) = (Times[burst], Lives[shot], Periods[burst], markers);
            copy.Loop = copy.Period > 0 ? Loop.Repeat : Loop.Once;
            (copy.Pattern, copy.Shot, copy.Speed, copy.Steps) = (this, shot, Speeds[shot], track.Steps);
            (copy.Cost, copy.OnlyDuring, copy.Hidden) = (track.Cost, track.OnlyDuring, hidden ? Never : track.Hidden);
            return copy;
        }

        static readonly double[] Never = { double.NegativeInfinity };

        /// <summary>The designer's places for a burst. Round counts its firings before this one.</summary>
        public Leaving Read(int burst, double round) =>
            round > 0 && Rereads ? ReadPlaces(burst, round) : firsts[burst];

        /// <summary>The first shots as the designer fires them. Copies has the clock of each.</summary>
        public void PlaceAll(List<TrackCopy> copies, double time, int count, Span<float> floats)
        {
            int run = recurs ? Count : count;
            Span<FiredShot> alone = stackalloc FiredShot[1];
            for (int first = 0; first < count; first += run)
            {
                int burst = first / Count, size = Math.Min(run, count - first);
                double round = Periods[burst] > 0 ? copies[first].RoundAt(time) : 0, now = time - round * Periods[burst];
                if (round == 0 || !Rereads)
                {
                    FiredShot.Place(this, designed.AsSpan(first, size), indices.AsSpan(first), now, floats.Slice(3 * first));
                    continue;
                }
                Leaving leaving = ReadPlaces(burst, round);
                for (int shot = first; shot < first + size; shot++)
                {
                    alone[0] = new FiredShot(this, shot, leaving, Times[burst], Lives[shot]);
                    FiredShot.Place(this, alone, indices.AsSpan(shot), now, floats.Slice(3 * shot));
                }
            }
        }

        Leaving ReadPlaces(int burst, double round)
        {
            double time = Times[burst] + round * Periods[burst];
            Frame source = from.At(burst, sources[burst], time);
            var leaving = new Leaving
            {
                Muzzle = source.Position,
                Target = aim?.At(burst, 0, time).Position ?? default,
                Facing = Relative && from.Copies.Count > 0 ? YawOf(source.Rotation * Front) : facings[burst],
            };
            TakeAim(ref leaving);
            return leaving;
        }

        public double YawOf(Vec3 sight) => LevelOf(sight) > 0 ? Math.Atan2(Vec3.Dot(sight, Side), Vec3.Dot(sight, Front)) : 0;

        double LevelOf(Vec3 sight)
        {
            double level = (sight - Up * Vec3.Dot(sight, Up)).Length;
            return level > OnTarget ? level : 0;
        }

        /// <summary>Works out the bearing from the places.</summary>
        public void TakeAim(ref Leaving leaving)
        {
            Vec3 sight = leaving.Target - leaving.Muzzle;
            double height = Vec3.Dot(sight, Up);
            bool pitched = Aims && tilts && (LevelOf(sight) > 0 || Math.Abs(height) > OnTarget);
            leaving.Yaw = Aims ? YawOf(sight) : leaving.Facing;
            leaving.Pitch = pitched ? Math.Atan2(height, LevelOf(sight)) : 0;
        }

        /// <summary>Pitches the front upwards, then turns it towards the side.</summary>
        public Quat TurnOf(int shot, in Leaving leaving)
        {
            double yaw = (leaving.Yaw + headings[shot]) / 2, pitch = (leaving.Pitch + pitches[shot]) / 2;
            var turn = new Quat(Up * Math.Sin(yaw), Math.Cos(yaw));
            return pitch == 0 ? turn : turn * new Quat(Side * -Math.Sin(pitch), Math.Cos(pitch));
        }

        /// <summary>Turns and moves what a shot's keys give.</summary>
        public void Fire(ref Frame frame, int shot, in Moment at, in Leaving leaving)
        {
            Quat turn = TurnOf(shot, leaving);
            frame.Position = leaving.Muzzle + turn * frame.Position;
            frame.Travel = turn * frame.Travel * Speeds[shot];
            frame.Rotation = turn * frame.Rotation;
            if (Sways.Length == 0) return;
            TrackCopy sway = Sways[ShapeOf[shot]];
            frame.Position += sway.Position.Vector(at.Time, at.Before, out Vec3 rate);
            frame.Travel += rate * Speeds[shot];
            frame.Rotation = sway.Rotation.At(at) * frame.Rotation;
        }

        /// <summary>A muzzle or a target: a row for each burst, or a place in the frame of a part.</summary>
        sealed class Place
        {
            /// <summary>One for each source copy; none if it has rows.</summary>
            public readonly IReadOnlyList<TrackCopy> Copies = Array.Empty<TrackCopy>();
            readonly Vec3 offset;
            readonly double[] x, y, z;

            public Place(Field field, int bursts, IReadOnlyList<IReadOnlyList<TrackCopy>> parts)
            {
                offset = field["offset"].Vector();
                (x, y, z) = (field["xs"].Column(bursts), field["ys"].Column(bursts), field["zs"].Column(bursts));
                if (!field["part"].Present) return;
                Copies = field["part"].ItemOf(parts);
                int first = (int)field["part"].Number();
                int count = field["parts"].Present ? field["parts"].Whole(1, parts.Count - first) : 1;
                if (count > 1) Copies = parts.Skip(first).Take(count).Select(copies => copies[0]).ToArray();
            }

            public (int depth, long steps) Cost =>
                Copies.Count == 0 ? (0, 0) : (Copies.Max(copy => copy.Cost.depth) + 1, Copies.Max(copy => copy.Cost.steps) + 1);

            public Frame At(int burst, double source, double time)
            {
                if (Copies.Count == 0) return new Frame { Position = new Vec3(x[burst], y[burst], z[burst]) };
                TrackCopy copy = Copies[(int)Math.Min(source, Copies.Count - 1)];
                Frame frame = copy.FrameAt(new Moment(copy, time));
                frame.Position += frame.Rotation * offset;
                return frame;
            }
        }
    }
}
