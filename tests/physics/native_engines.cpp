// Flies one body in Box2D or Bullet, and prints its position at the start and after each step.
// Arguments: ENGINE X Y Z VX VY VZ GRAVITY DAMPING STEP STEPS
#include <box2d/box2d.h>
#include <btBulletDynamicsCommon.h>

#include <cstdio>
#include <string>
#include <vector>

namespace {

struct Job {
    btVector3 from, velocity;
    float gravity, damping, step;
    int steps;
};

void flyBox2d(const Job& job) {
    b2World world({0, -job.gravity});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {job.from.x(), job.from.y()};
    definition.linearVelocity = {job.velocity.x(), job.velocity.y()};
    definition.linearDamping = job.damping;
    b2Body* body = world.CreateBody(&definition);
    b2CircleShape ball;
    ball.m_radius = 0.1F;
    body->CreateFixture(&ball, 1);
    for (int i = 0; i <= job.steps; ++i) {
        std::printf("%.9g %.9g 0\n", body->GetPosition().x, body->GetPosition().y);
        world.Step(job.step, 8, 3);
    }
}

void flyBullet(const Job& job) {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSphereShape ball(0.1F);
    btRigidBody body(1, nullptr, &ball, {1, 1, 1});
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity({0, -job.gravity, 0});
    body.getWorldTransform().setOrigin(job.from);
    body.setLinearVelocity(job.velocity);
    body.setDamping(job.damping, 0);
    world.addRigidBody(&body);
    for (int i = 0; i <= job.steps; ++i) {
        const btVector3& at = body.getWorldTransform().getOrigin();
        std::printf("%.9g %.9g %.9g\n", at.x(), at.y(), at.z());
        world.stepSimulation(job.step, 0);
    }
    world.removeRigidBody(&body);
}

} // namespace

int main(int count, char** given) {
    const std::vector<std::string> words(given, given + count);
    const auto number = [&](std::size_t i) { return std::stof(words.at(i)); };
    const Job job{{number(2), number(3), number(4)},
                  {number(5), number(6), number(7)},
                  number(8),
                  number(9),
                  number(10),
                  std::stoi(words.at(11))};
    (words[1] == "box2d" ? flyBox2d : flyBullet)(job);
}
