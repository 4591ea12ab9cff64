#pragma once

#include "render/draw_list.hpp"

#include <map>

namespace arcline::render {

/// Draws models, one instanced call each. A model's geometry stays on the GPU for as long as its owner lives.
class ModelRenderer {
public:
    ModelRenderer() = default;
    ModelRenderer(const ModelRenderer&) = delete;
    ModelRenderer& operator=(const ModelRenderer&) = delete;
    ~ModelRenderer();

    /// With the model program in use, which is this one.
    void draw(const Model& model, unsigned program);
    void dropUnused();

private:
    struct Uploaded {
        unsigned array = 0;
        unsigned texture = 0;
        enum Buffer { Positions, Colours, Triangles, Instances, BufferCount };
        std::array<unsigned, BufferCount> buffers{};
    };
    static Uploaded uploadOf(const Model& model);
    static void destroy(const Uploaded& uploaded);

    std::map<std::weak_ptr<const void>, Uploaded, std::owner_less<>> uploaded_;
};

} // namespace arcline::render
