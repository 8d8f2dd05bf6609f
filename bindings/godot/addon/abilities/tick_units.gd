extends RefCounted
# From whole pixels to a tick's integers, with no floating point.

# A Vector2i holds 32 bits, and the simulation cuts speeds to its limits.
const LIMIT := 0x7FFFFFFF


static func length(pixels: int, pixels_per_metre: int) -> int:
	@warning_ignore("integer_division")
	return clampi(pixels * Foothold.METRE / pixels_per_metre, -LIMIT, LIMIT)


static func speed(pixels: int, pixels_per_metre: int, tick_rate: int) -> int:
	@warning_ignore("integer_division")
	return clampi(pixels * Foothold.METRE_PER_TICK / (pixels_per_metre * tick_rate), -LIMIT, LIMIT)


# The "position" and "normal" of a ray's hit, or nothing.
static func ray_hit(hit: Variant) -> Dictionary[String, Vector2i]:
	if hit == null:
		return {}
	return {"position": hit.position * Vector2i(1, -1), "normal": hit.normal * Vector2i(1, -1)}
