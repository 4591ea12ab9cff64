using System;

namespace Arcline
{
    /// <summary>Of two flights that fit, the shorter or the longer.</summary>
    public enum Arc { Low, High }

    /// <summary>The figures that can fix an arc.</summary>
    public enum Figure { Gravity, Duration, UpwardVelocity, Apex, Angle, Speed, GroundSpeed }

    /// <summary>Why a shot has no solution.</summary>
    public enum Miss { None, BadShot, OutOfReach, NoGroundDistance, NoGravity }

    /// <summary>
    /// What is asked of a launch: Gravity with one other figure, or Duration with UpwardVelocity or Apex.
    /// </summary>
    public struct Shot
    {
        public Vec3 From;
        /// <summary>Where the target is at the moment of firing.</summary>
        public Vec3 To;
        /// <summary>The shot leads a target that keeps this velocity.</summary>
        public Vec3 TargetVelocity;
        /// <summary>Downwards, in units a second squared.</summary>
        public double? Gravity;
        public double? Duration, UpwardVelocity, Speed, GroundSpeed;
        /// <summary>The top's height above the higher end.</summary>
        public double? Apex;
        /// <summary>Degrees above the horizontal.</summary>
        public double? Angle;
        public Arc Arc;
        /// <summary>A constant acceleration; its Y is ignored.</summary>
        public Vec3 Wind;
        /// <summary>A factor on gravity after the top.</summary>
        public double? FallGravity;
        /// <summary>Linear, as in game engines: the acceleration is less by this times the velocity.</summary>
        public double Drag;

        /// <summary>The editor's launch solver. Never allocates or throws: look at the result's Miss.</summary>
        public Flight Solve() => new Solver(this).Solve();

        internal double? Given(Figure figure) => figure switch
        {
            Figure.Gravity => Gravity,
            Figure.Duration => Duration,
            Figure.UpwardVelocity => UpwardVelocity,
            Figure.Apex => Apex,
            Figure.Angle => Angle,
            Figure.Speed => Speed,
            _ => GroundSpeed,
        };
    }

    /// <summary>A solved arc, usable while Miss is None. Times are seconds after firing.</summary>
    public struct Flight
    {
        public Miss Miss;
        /// <summary>For a miss: a change to one figure that gives a solution, if any does.</summary>
        public (Figure Figure, double Value)? Nearest;
        public Vec3 From, To, Wind;
        /// <summary>For a Rigidbody, ForPhysics corrects it.</summary>
        public Vec3 LaunchVelocity;
        public double Duration, Gravity, FallGravity, Drag;

        Vertical Vertical => new Vertical(LaunchVelocity.Y, Gravity, FallGravity, Drag);

        /// <summary>When it is highest: at an end if the flight has no top.</summary>
        public double ApexTime => Gravity > 0 ? Math.Min(Vertical.TopTime, Duration) : To.Y > From.Y ? Duration : 0;

        /// <summary>Exactly From up to time 0, and exactly To from Duration on.</summary>
        public Vec3 Position(double time)
        {
            if (!(time > 0)) return From;
            if (time >= Duration) return To;
            var decay = new Decay(time, Drag);
            Vec3 ground = (LaunchVelocity * decay.Coasted + Wind * decay.Pushed).OnGround;
            return From + ground + new Vec3(0, Vertical.Height(time), 0);
        }

        /// <summary>Zero before time 0 and after Duration.</summary>
        public Vec3 Velocity(double time)
        {
            if (!(time >= 0 && time <= Duration)) return default;
            var decay = new Decay(time, Drag);
            return (LaunchVelocity * decay.Kept + Wind * decay.Coasted).OnGround + new Vec3(0, Vertical.Climb(time), 0);
        }

        /// <summary>
        /// What a body needs to end on To in an engine that moves it in steps. The step is by default the engine's,
        /// and so is the damping unless the flight has drag. Null for a miss, a number out of range, or a damping
        /// that would stop the body dead.
        /// </summary>
        public SteppedFlight? ForPhysics(PhysicsEngine engine, double? step = null, double? damping = null) =>
            SteppedFlight.Of(this, engine, step, damping);

        /// <summary>Any of the figures, whether it was given or derived.</summary>
        public double Measure(Figure figure) => figure switch
        {
            Figure.Gravity => Gravity,
            Figure.Duration => Duration,
            Figure.UpwardVelocity => LaunchVelocity.Y,
            Figure.Apex => Math.Max(Position(ApexTime).Y - Math.Max(From.Y, To.Y), 0),
            Figure.Angle => Math.Atan2(LaunchVelocity.Y, LaunchVelocity.OnGround.Length) * 180 / Math.PI,
            Figure.Speed => LaunchVelocity.Length,
            _ => Duration > 0 ? (To - From).OnGround.Length / Duration : 0,
        };
    }
}
