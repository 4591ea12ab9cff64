using System;

namespace Arcline
{
    /// <summary>None and Unreal fly the exact arc. Euler steps as a CharacterController does.</summary>
    public enum PhysicsEngine
    {
        None, Unreal, Unity, Unity2d, Godot, Jolt, Box2d, Box2d3, Bullet, Cannon, Rapier, Euler,
    }

    /// <summary>
    /// A body that is given this velocity, gravity and damping at From is on the flight's target after its duration.
    /// </summary>
    public struct SteppedFlight
    {
        public Vec3 From, Velocity;
        /// <summary>Downwards.</summary>
        public double Gravity;
        /// <summary>A Rigidbody's linearDamping, called drag before Unity 6.</summary>
        public double Damping;
        public double Step;
        public PhysicsEngine Engine;

        /// <summary>Where the engine has the body. Between two steps, on the straight line.</summary>
        public Vec3 Position(double time)
        {
            if (!(time > 0)) return From;
            (double byVelocity, double byGravity) = ReachAfter(time);
            return From + Velocity * byVelocity - new Vec3(0, Gravity * byGravity, 0);
        }

        internal static SteppedFlight? Of(Flight flight, PhysicsEngine engine, double? step, double? damping)
        {
            var body = new SteppedFlight { From = flight.From, Gravity = flight.Gravity, Engine = engine };
            bool unity = engine == PhysicsEngine.Unity || engine == PhysicsEngine.Unity2d;
            body.Step = step ?? (unity ? 1.0 / 50 : 1.0 / 60);
            body.Damping = damping ?? (flight.Drag > 0 ? body.DampingLike(flight.Drag) : body.DefaultDamping);
            bool sound = body.Step > 0 && body.Damping >= 0 && double.IsFinite(body.Step + body.Damping);
            if (flight.Miss != Miss.None || !sound) return null;
            (double byVelocity, double byGravity) = body.ReachAfter(flight.Duration);
            body.Velocity = (flight.To - flight.From + new Vec3(0, flight.Gravity * byGravity, 0)) / byVelocity;
            return double.IsFinite(body.Velocity.X + body.Velocity.Y + body.Velocity.Z) ? body : (SteppedFlight?)null;
        }

        // The first engine that steps in the same way.
        PhysicsEngine Family => Engine switch
        {
            PhysicsEngine.Unreal => PhysicsEngine.None,
            PhysicsEngine.Jolt => PhysicsEngine.Unity,
            PhysicsEngine.Unity2d => PhysicsEngine.Box2d,
            PhysicsEngine.Cannon => PhysicsEngine.Bullet,
            _ => Engine,
        };

        double DefaultDamping => Engine switch
        {
            PhysicsEngine.Godot => 0.1,
            PhysicsEngine.Jolt => 0.05,
            PhysicsEngine.Cannon => 0.01,
            _ => 0,
        };

        // With it a step keeps the share of the velocity that the drag does.
        double DampingLike(double drag) => drag * Family switch
        {
            PhysicsEngine.Unity => new Decay(Step, drag).Coasted / Step,
            PhysicsEngine.Godot => new Decay(Step, drag).Coasted / Step,
            PhysicsEngine.Box2d => new Decay(Step, -drag).Coasted / Step,
            PhysicsEngine.Rapier => new Decay(Step, -drag).Coasted / Step,
            PhysicsEngine.Box2d3 => new Decay(Step / 4, -drag).Coasted / (Step / 4),
            PhysicsEngine.Bullet => new Decay(1, drag).Coasted,
            PhysicsEngine.Euler => 0,
            _ => 1,
        };

        // Every engine's step is linear: v' = Kept v + Gained g, and x' = x + Coasted v + Pushed g.
        struct EngineStep
        {
            public double Kept, Gained, Coasted, Pushed;

            // Follows it with v' = keep v + gain g, and a move at that velocity.
            public EngineStep Then(double keep, double gain, double seconds, int times = 1)
            {
                EngineStep next = this;
                for (int i = 0; i < times; i++)
                {
                    (next.Kept, next.Gained) = (keep * next.Kept, keep * next.Gained + gain);
                    next.Coasted += next.Kept * seconds;
                    next.Pushed += next.Gained * seconds;
                }
                return next;
            }
        }

        EngineStep OneStep()
        {
            var none = new EngineStep { Kept = 1 };
            double subtracted = Math.Max(1 - Damping * Step, 0), divided = 1 / (1 + Damping * Step), quarter = Step / 4;
            return Family switch
            {
                PhysicsEngine.Unity => none.Then(subtracted, subtracted * Step, Step),
                PhysicsEngine.Box2d => none.Then(divided, divided * Step, Step),
                PhysicsEngine.Godot => none.Then(subtracted, Step, Step),
                PhysicsEngine.Bullet => none.Then(Math.Pow(Math.Max(1 - Damping, 0), Step), Step, Step),
                PhysicsEngine.Box2d3 => none.Then(1 / (1 + Damping * quarter), quarter, quarter, 4),
                PhysicsEngine.Rapier => none.Then(1, quarter, quarter, 4).Then(divided, 0, 0),
                _ => none.Then(1, Step, Step),
            };
        }

        // How far the body gets for each unit of its velocity, and of gravity.
        (double, double) ReachAfter(double time)
        {
            var exact = new Decay(time, Damping);
            if (Family == PhysicsEngine.None) return (exact.Coasted, exact.Pushed);
            EngineStep step = OneStep();
            // The steps add up as a geometric series, which is a decay that counts steps for seconds.
            double rate = -Math.Log(Math.Max(step.Kept, 1e-30)), steps = time / Step, byVelocity = 0, byGravity = 0;
            var one = new Decay(1, rate);
            for (int i = 0; i < 2; i++)
            {
                double count = Math.Floor(steps) + i, share = 1 - Math.Abs(steps - count);
                var all = new Decay(count, rate);
                double sumOfSums = (all.Pushed - count * one.Pushed) / (one.Coasted * one.Coasted);
                byVelocity += share * step.Coasted * all.Coasted / one.Coasted;
                byGravity += share * (step.Coasted * step.Gained * sumOfSums + step.Pushed * count);
            }
            return (byVelocity, byGravity);
        }
    }
}
