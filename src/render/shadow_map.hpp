#pragma once

#include "render/models.hpp"

namespace arcline::render {

/// How far the sun gets into the scenery. It is drawn again only when the scenery changes.
class ShadowMap {
public:
    ShadowMap();
    ShadowMap(const ShadowMap&) = delete;
    ShadowMap& operator=(const ShadowMap&) = delete;
    ~ShadowMap();

    /// Binds it to this texture unit. False if the picture has no shadows, or the driver cannot make them.
    bool update(const Picture& picture, ModelRenderer& models, int unit);

private:
    struct Caster {
        std::weak_ptr<const void> owner;
        std::vector<Model::Instance> instances;
        bool operator==(const Caster& other) const {
            return owner.lock() == other.owner.lock() && instances == other.instances;
        }
    };
    void allocate();

    unsigned program_;
    unsigned frame_ = 0;
    unsigned texture_ = 0;
    bool complete_ = false;
    std::vector<Caster> casters_;
    glm::mat4 toSun_{0};
};

} // namespace arcline::render
