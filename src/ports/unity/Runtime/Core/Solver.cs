using System;

namespace Arcline
{
    /// <summary>Solves a shot by finding its flight time: in closed form where there is one, else by search.</summary>
    struct Solver
    {
        const double Largest = 1e15;

        readonly Shot shot;
        readonly double fall;
        readonly bool sound;
        // The later of the given pair, in the order of the enum.
        readonly Figure figure;
        double given, gravity;

        public Solver(Shot shot) : this()
        {
            this.shot = shot;
            fall = shot.FallGravity ?? 1;
            gravity = shot.Gravity ?? 0;
            int count = 0;
            sound = shot.From.Length + shot.To.Length + shot.TargetVelocity.Length + shot.Wind.Length < Largest;
            for (var each = Figure.Gravity; each <= Figure.GroundSpeed; each++)
            {
                if (!(shot.Given(each) is double value)) continue;
                (figure, given) = (each, value);
                sound &= Math.Abs(value) < Largest;
                count++;
            }
            bool timed = shot.Duration != null && (figure == Figure.UpwardVelocity || figure == Figure.Apex);
            sound &= count == 2 && (shot.Gravity != null || timed) && fall > 0 && fall < Largest
                && !(shot.Duration <= 0) && shot.Drag >= 0 && shot.Drag < Largest;
        }

        public Flight Solve()
        {
            Flight result = Attempt();
            if (result.Nearest == null) return result;
            // A remedy is a number to show and to type, so it is rounded, and only offered once it has worked.
            (Figure changed, double exact) = result.Nearest.Value;
            result.Nearest = null;
            for (int i = 0; i < 4 && result.Nearest == null; i++)
            {
                double value = i == 3 ? exact
                    : (Math.Round(exact * 100, MidpointRounding.AwayFromZero) + (i == 2 ? -1 : i)) / 100;
                if (changed == Figure.Gravity) gravity = value;
                else given = value;
                if (Attempt().Miss == Miss.None) result.Nearest = (changed, value);
            }
            return result;
        }

        /// <summary>How far a flight of this time is from the given figure.</summary>
        public double MissAt(double time) =>
            figure == Figure.Apex ? ApexDuration(TargetAt(time).Y - shot.From.Y) - time
                : Fly(time).Measure(figure) - given;

        public bool Accepts(double time) => figure != Figure.UpwardVelocity || Fly(time).Velocity(time).Y <= 1e-9;

        Flight Attempt()
        {
            bool inRange = figure == Figure.Angle ? Math.Abs(given) <= 90
                : figure == Figure.Apex ? given >= 0
                : figure == Figure.UpwardVelocity || given > 0;
            if (!sound || !inRange) return new Flight { Miss = Miss.BadShot };
            Flight flight = shot.Duration is double duration ? Fly(duration) : FindTime();
            bool usable = flight.Duration > 0 && flight.Duration < Largest
                && double.IsFinite(flight.LaunchVelocity.Length * flight.Gravity);
            return flight.Miss != Miss.None || usable ? flight : new Flight { Miss = Miss.OutOfReach };
        }

        Vec3 TargetAt(double time) => shot.To + shot.TargetVelocity * time;

        // With the figure as its upward velocity.
        Vertical AsGiven => new Vertical(given, gravity, fall, shot.Drag);

        double ApexDuration(double rise) => AsGiven.TimeOver(given, rise);

        Flight OutOfReach(double nearest) => new Flight { Miss = Miss.OutOfReach, Nearest = (figure, nearest) };

        Flight Fly(double time)
        {
            Vec3 way = TargetAt(time) - shot.From;
            Vertical vertical = shot.Gravity != null ? AsGiven.SolvedForUpward(way.Y, time)
                : figure == Figure.UpwardVelocity ? AsGiven.SolvedForGravity(way.Y, time)
                : AsGiven.SolvedForBoth(given, way.Y, time);
            var decay = new Decay(time, shot.Drag);
            return new Flight
            {
                From = shot.From,
                To = TargetAt(time),
                Wind = shot.Wind.OnGround,
                LaunchVelocity = (way - shot.Wind * decay.Pushed).OnGround / decay.Coasted
                    + new Vec3(0, vertical.Upward, 0),
                Duration = time,
                Gravity = vertical.Gravity,
                FallGravity = fall,
                Drag = shot.Drag,
            };
        }

        Flight FindTime()
        {
            bool bySpeed = figure == Figure.Speed;
            if (bySpeed ? gravity < 0 : gravity <= 0 && figure != Figure.GroundSpeed)
                return new Flight { Miss = Miss.NoGravity, Nearest = (Figure.Gravity, bySpeed ? 0 : 9.81) };
            if (!shot.TargetVelocity.IsZero) return Search();
            double rise = shot.To.Y - shot.From.Y, ground = (shot.To - shot.From).OnGround.Length;
            double modest = Math.Max(ground / 4, 1);
            if (ground == 0 && (figure == Figure.Angle || figure == Figure.GroundSpeed))
                return new Flight { Miss = Miss.NoGroundDistance };
            if (figure == Figure.GroundSpeed) return Fly(ground / given);
            if (figure == Figure.Apex) return ApexDuration(rise) > 0 ? Fly(ApexDuration(rise)) : OutOfReach(modest);
            if (figure == Figure.UpwardVelocity)
            {
                double time = AsGiven.TimeDownTo(rise);
                return time > 0 ? Fly(time) : OutOfReach(AsGiven.UpwardToReach(rise > 0 ? rise : modest));
            }
            if (!shot.Wind.OnGround.IsZero || fall != 1 || shot.Drag > 0) return Search();
            return figure == Figure.Angle ? ByAngle(rise, ground) : BySpeed(rise, ground);
        }

        Flight ByAngle(double rise, double ground)
        {
            double squared = 2 * (ground * Math.Tan(given * Math.PI / 180) - rise) / gravity;
            if (Math.Abs(given) < 90 && squared > 1e-14 * ground / gravity) return Fly(Math.Sqrt(squared));
            // The line of sight itself would take endless speed, so the remedy keeps clear of it.
            double sight = Math.Atan2(rise, ground) * 180 / Math.PI, margin = Math.Min(5, (90 - sight) / 2);
            return OutOfReach(given >= 90 ? 90 - margin : sight + margin);
        }

        // The square of the launch speed is a quadratic in the square of the flight time.
        Flight BySpeed(double rise, double ground)
        {
            double squared = given * given, distance = Math.Sqrt(rise * rise + ground * ground);
            if (gravity == 0) return Fly(distance / given);
            double least = gravity * (rise + distance), middle = squared - gravity * rise;
            if (squared < least * (1 - 1e-12)) return OutOfReach(Math.Sqrt(least));
            double sum = middle + Math.Sqrt(Math.Max(squared - least, 0) * (middle + gravity * distance));
            return Fly(shot.Arc == Arc.High || distance == 0 ? Math.Sqrt(2 * sum) / gravity
                : distance * Math.Sqrt(2 / sum));
        }

        Flight Search()
        {
            var search = new FlightTimeSearch(this, shot.Arc == Arc.High ? 2 : 1, 1 + Math.Abs(given));
            if (search.Root > 0) return Fly(search.Root);
            if (search.Nearest == 0) return new Flight { Miss = Miss.OutOfReach };
            double value = Fly(search.Nearest).Measure(figure), away = value < given ? -1 : 1;
            return OutOfReach(figure == Figure.Angle ? value + away * Math.Min(5, (90 - away * value) / 2) : value);
        }
    }
}
