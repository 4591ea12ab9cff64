// Each flies one exported launch in a real engine, and gives its position at the start and after each step.
import { createRequire } from "node:module";
import RAPIER from "@dimforge/rapier3d-compat";
import * as CANNON from "cannon-es";
import initJolt from "jolt-physics";
import * as planck from "planck";

const vectorOf = ([x, y, z]) => ({ x, y, z });
const record = (steps, advance, read) =>
  Array.from({ length: steps + 1 }, (_, i) => {
    if (i > 0) advance();
    const { x, y, z = 0 } = read();
    return [x, y, z];
  });

export function flyPlanck({ from, velocity, gravity, damping }, step, steps) {
  const world = new planck.World({ x: 0, y: -gravity });
  const body = world.createDynamicBody({
    position: vectorOf(from),
    linearVelocity: vectorOf(velocity),
    linearDamping: damping,
  });
  body.createFixture(new planck.Circle(0.1), { density: 1 });
  return record(steps, () => world.step(step), () => body.getPosition());
}

export function flyCannon({ from, velocity, gravity, damping }, step, steps) {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -gravity, 0) });
  const body = new CANNON.Body({ mass: 1, shape: new CANNON.Sphere(0.1), linearDamping: damping });
  body.position.set(...from);
  body.velocity.set(...velocity);
  world.addBody(body);
  return record(steps, () => world.step(step), () => body.position);
}

await RAPIER.init();

export function flyRapier({ from, velocity, gravity, damping }, step, steps) {
  const world = new RAPIER.World({ x: 0, y: -gravity, z: 0 });
  world.timestep = step;
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic().setTranslation(...from).setLinvel(...velocity).setLinearDamping(damping),
  );
  world.createCollider(RAPIER.ColliderDesc.ball(0.1), body);
  return record(steps, () => world.step(), () => body.translation());
}

const Jolt = await initJolt();
const jolt = (() => {
  const settings = new Jolt.JoltSettings();
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectLayerPairFilter = pairs;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
})();

export function flyJolt({ from, velocity, gravity, damping }, step, steps) {
  const system = jolt.GetPhysicsSystem();
  system.SetGravity(new Jolt.Vec3(0, -gravity, 0));
  const settings = new Jolt.BodyCreationSettings(
    new Jolt.SphereShape(0.1),
    new Jolt.RVec3(...from),
    new Jolt.Quat(0, 0, 0, 1),
    Jolt.EMotionType_Dynamic,
    0,
  );
  settings.mLinearDamping = damping;
  settings.mLinearVelocity = new Jolt.Vec3(...velocity);
  const body = system.GetBodyInterface().CreateBody(settings);
  system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
  const read = () => vectorOf(["GetX", "GetY", "GetZ"].map((getter) => body.GetPosition()[getter]()));
  const positions = record(steps, () => jolt.Step(step, 1), read);
  system.GetBodyInterface().RemoveBody(body.GetID());
  return positions;
}

const PhysX = await createRequire(import.meta.url)("@cocos/physx")();
const foundation = PhysX.PxCreateFoundation(
  PhysX.PX_PHYSICS_VERSION,
  new PhysX.PxDefaultAllocator(),
  new PhysX.PxDefaultErrorCallback(),
);
const physx = PhysX.PxCreatePhysics(PhysX.PX_PHYSICS_VERSION, foundation, new PhysX.PxTolerancesScale(), false, null);

export function flyPhysX({ from, velocity, gravity, damping }, step, steps) {
  const events = ["onContactBegin", "onContactEnd", "onContactPersist", "onTriggerBegin", "onTriggerEnd"];
  const handlers = Object.fromEntries(events.map((name) => [name, () => {}]));
  const listener = PhysX.PxSimulationEventCallback.implement(handlers);
  const scene = physx.createScene(PhysX.getDefaultSceneDesc(physx.getTolerancesScale(), 0, listener));
  scene.setGravity({ x: 0, y: -gravity, z: 0 });
  const body = physx.createRigidDynamic({ translation: vectorOf(from), rotation: { x: 0, y: 0, z: 0, w: 1 } });
  body.setLinearDamping(damping);
  scene.addActor(body, null);
  body.setLinearVelocity(vectorOf(velocity), true);
  const advance = () => {
    scene.simulate(step, true);
    scene.fetchResults(true);
  };
  return record(steps, advance, () => body.getGlobalPose().translation);
}
