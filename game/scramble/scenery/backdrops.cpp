#include "game/scramble/scenery/backdrops.h"

#include "game/core/random.h"

#include <cmath>

namespace sortie::scramble {
namespace {

constexpr double layerWidth = 720;

/// A strip that repeats without end. One with no sprite is left out, like the others here.
struct Layer {
    std::string_view sprite;
    double height = 0;
};

/// A sun, a moon or the like.
struct Landmark {
    std::string_view sprite;
    BoxF box;
    bool turns = false;
};

/// Specks in the air. They are small and dim, so that none is taken for a bullet.
struct Motes {
    int count = 0; ///< For every 1,000 units of width.
    Colour colour = 0;
    PointF size;
    PointF velocity;
};

struct Flock {
    std::array<std::string_view, 2> frames;
    int count = 0;
    double width = 0;
    double speed = 0;
    Colour colour = 0;
};

struct Backdrop {
    double starlight;
    Landmark landmark;
    Layer roof, haze, far, near;
    Motes motes;
    Flock flock;
};

const Backdrop& backdropOf(Look look) {
    constexpr std::array<std::string_view, 2> birds{"looks/bird-1", "looks/bird-2"};
    constexpr std::array<std::string_view, 2> bats{"looks/bat-1", "looks/bat-2"};
    constexpr std::array<std::string_view, 2> airship{"looks/airship", "looks/airship"};
    // clang-format off
    static constexpr std::array<Backdrop, lookWords.size()> backdrops{{
        {1, {"scramble/planet", {210, 50, 110, 70}},
            {"looks/hills-roof", 110}, {"looks/hills-haze", 150}, {"looks/hills-far", 70}, {"looks/hills-near", 72},
            {10, 0x70d2ff9a, {1.6, 1.6}, {0.1, -0.05}}, {birds, 5, 10, 0.35, 0x60a9c2f5}},
        {0, {},
            {"looks/cave-roof", 150}, {"looks/cave-haze", 230}, {"looks/cave-far", 120}, {"looks/cave-near", 96},
            {12, 0x509ff3ff, {1, 5}, {0, 2.2}}, {bats, 4, 12, 0.7, 0x50a070ff}},
        {0.3, {},
            {}, {"looks/volcano-haze", 240}, {"looks/volcano-far", 76}, {"looks/volcano-near", 60},
            {46, 0x90ff9a3c, {1.6, 1.6}, {0.15, -0.55}}, {}},
        {0.7, {"looks/city-moon", {190, 16, 140, 140}},
            {}, {"looks/city-haze", 210}, {"looks/city-far", 130}, {"looks/city-near", 100},
            {9, 0x50ffe7a8, {5, 1}, {1.3, 0}}, {airship, 1, 54, 0.12, 0x38b48cff}},
        {1, {},
            {"looks/ice-roof", 150}, {"looks/ice-haze", 190}, {"looks/ice-far", 90}, {"looks/ice-near", 60},
            {80, 0x70e6ffff, {1.8, 1.8}, {-0.2, 0.55}}, {}},
        {0.35, {"looks/desert-sun", {130, 130, 220, 220}},
            {}, {"looks/desert-haze", 150}, {"looks/desert-far", 84}, {"looks/desert-near", 66},
            {22, 0x30ffd090, {12, 1}, {-2.2, 0.08}}, {birds, 2, 18, 0.2, 0x700d0c2a}},
        {0.6, {"looks/fortress-eclipse", {170, 10, 160, 160}},
            {}, {"looks/fortress-haze", 230}, {"looks/fortress-far", 110}, {"looks/fortress-near", 76},
            {50, 0x30c8b0d0, {1, 9}, {-0.6, 4.5}}, {bats, 3, 11, 0.5, 0x50c04a70}},
        {0, {"looks/factory-gear", {150, 120, 160, 160}, true},
            {"looks/factory-roof", 130}, {"looks/factory-haze", 220}, {"looks/factory-far", 112},
            {"looks/factory-near", 84}, {24, 0x60d6ff7a, {1.4, 1.4}, {0.05, -0.3}}, {}},
    }};
    // clang-format on
    return backdrops[static_cast<int>(look)];
}

/// From 0 up to the period, for a negative value too.
double wrapped(double value, double period) {
    return value - period * std::floor(value / period);
}

class BackdropDrawing {
public:
    BackdropDrawing(Picture& picture, const Vista& vista, double opacity)
        : m_picture(picture), m_vista(vista), m_box(vista.box), m_opacity(opacity) {}

    void stars(double light) {
        Random random(1981);
        for (int star = 0; light > 0 && star < m_box.width / 6; ++star) {
            const int nearness = star % 3;
            const double x = scrolled(random.fraction() * m_box.width, 0.02 * (nearness + 1), 0);
            const double height = random.fraction();
            const double size = 0.9 + 0.4 * nearness;
            speck({x, height * m_box.height * 0.45}, {size, size}, 0xffe1e8ff,
                  light * (0.47 + 0.23 * nearness) * (1 - 0.8 * height));
        }
    }

    void landmark(const Landmark& landmark) {
        if (landmark.sprite.empty())
            return;
        const BoxF& box = landmark.box;
        moveTo({scrolled(m_box.width - 360 + box.x, 0.015, box.width), box.y});
        // A gear looks the same after 60 degrees, so only that many pictures are kept.
        const int degrees = landmark.turns ? m_vista.tick / 6 % 20 * 3 : 0;
        m_picture.add(Sprite{landmark.sprite, {0, 0, box.width, box.height}, 1.0 * degrees, m_opacity});
    }

    void layer(const Layer& layer, double speed, double bottom) {
        if (layer.sprite.empty())
            return;
        const double shift = wrapped(m_vista.left * speed - m_vista.margin, layerWidth);
        moveTo({-shift - m_vista.margin, bottom});
        m_picture.add(Sprite{.name = layer.sprite,
                             .box = {0, -layer.height, layerWidth, layer.height},
                             .opacity = m_opacity,
                             .copies = static_cast<int>((m_box.width + 2 * m_vista.margin + shift) / layerWidth) + 1});
    }

    void flock(const Flock& flock) {
        Random random(7);
        moveTo({scrolled(m_box.width * 0.6 - m_vista.tick * flock.speed, 0.1, 600) + 200,
                130 + 14 * std::sin(m_vista.tick / 90.0)});
        for (int index = 0; index < flock.count; ++index)
            m_picture.add(
                Sprite{flock.frames[(m_vista.tick + 5 * index) / 12 % 2],
                       {index * 1.9 * flock.width, 1.0 * random.between(-16, 16), flock.width, flock.width * 10 / 16},
                       0,
                       m_opacity,
                       flock.colour});
    }

    void motes(const Motes& motes) {
        Random random(11);
        for (int mote = 0; !m_picture.reducedEffects && mote < motes.count * m_box.width / 1000; ++mote) {
            const double nearness = 0.5 + random.fraction() / 2;
            const PointF drift = motes.velocity * (nearness * m_vista.tick);
            const double x = random.fraction() * m_box.width + drift.x + 5 * std::sin(m_vista.tick / 50.0 + mote);
            const double y = random.fraction() * m_box.height + drift.y;
            speck({scrolled(x, 0.6 * nearness, motes.size.x), wrapped(y, m_box.height)}, motes.size, motes.colour,
                  nearness);
        }
    }

private:
    /// Where something `width` wide is that goes by at this share of the ground's speed, and comes round again.
    double scrolled(double x, double speed, double width) const {
        return wrapped(x + width - m_vista.left * speed, m_box.width + width) - width;
    }
    void moveTo(PointF at) { m_picture.add(Origin{at + PointF{m_box.x, m_box.y}}); }
    void speck(PointF at, PointF size, Colour colour, double light) {
        moveTo(at);
        m_picture.add(Fill{{0, 0, size.x, size.y}, withOpacity(colour, (colour >> 24) / 255.0 * light * m_opacity)});
    }

    Picture& m_picture;
    const Vista& m_vista;
    BoxF m_box;
    double m_opacity;
};

} // namespace

void drawBackdrop(Picture& picture, Look look, const Vista& vista, double opacity) {
    const Backdrop& backdrop = backdropOf(look);
    const double farFoot = vista.box.height - feet[0].height;
    BackdropDrawing draw(picture, vista, opacity);
    const bool inField = vista.margin == 0;
    if (inField) {
        draw.stars(backdrop.starlight);
        draw.landmark(backdrop.landmark);
    }
    draw.layer(backdrop.haze, 0.07, farFoot + 10);
    if (inField)
        draw.flock(backdrop.flock);
    draw.layer(backdrop.roof, 0.22, backdrop.roof.height);
    draw.layer(backdrop.far, 0.18, farFoot);
    draw.layer(backdrop.near, 0.4, vista.box.height - feet[1].height);
    if (inField)
        draw.motes(backdrop.motes);
}

} // namespace sortie::scramble
