// Registers the class FootholdNative. It has no instances and no state: the add-on's scripts own everything.
#include <exception>

#include "bindings/godot/native/methods.hpp"

namespace foothold::godot {
namespace {

constexpr const char* kClassName = "FootholdNative";
/// Godot's PROPERTY_USAGE_NIL_IS_VARIANT: the method may return any type.
constexpr std::uint32_t kReturnsVariant = 1 << 17;

/// No exception may unwind into Godot. A call that fails gives null.
void call_method(void* user, GDExtensionClassInstancePtr /*instance*/,
                 const GDExtensionConstVariantPtr* given, GDExtensionInt count, GDExtensionVariantPtr result,
                 GDExtensionCallError* error) noexcept {
  const Method& method = *static_cast<const Method*>(user);
  const Arguments arguments(reinterpret_cast<const Variant* const*>(given), count);
  if (arguments.size() != method.argument_count) {
    error->error = arguments.size() < method.argument_count ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                                            : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = static_cast<std::int32_t>(method.argument_count);
    return;
  }
  try {
    *static_cast<Variant*>(result) = method.run(arguments);
  } catch (const std::exception& failure) {
    foothold_fail(failure.what());
    if (method.prints_errors) engine.print_error(failure.what(), method.name, kClassName, 0, 0);
  }
}

void register_method(const Variant& class_name, const Method& method) {
  const Variant name = Variant::string_name(method.name);
  const Variant no_name = Variant::string_name("");
  const Variant no_hint = Variant::string("");
  GDExtensionPropertyInfo result{.type = GDEXTENSION_VARIANT_TYPE_NIL,
                                 .name = no_name.contents(),
                                 .class_name = no_name.contents(),
                                 .hint = 0,
                                 .hint_string = no_hint.contents(),
                                 .usage = kReturnsVariant};
  GDExtensionClassMethodInfo info{};
  info.name = name.contents();
  info.method_userdata = const_cast<Method*>(&method);
  info.call_func = call_method;
  // Godot passes Variants to a method with variable arguments, so it needs no pointer call.
  info.method_flags = GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG;
  info.has_return_value = 1;
  info.return_value_info = &result;
  engine.classdb_register_extension_class_method(engine.library, class_name.contents(), &info);
}

void initialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  make_names();
  const Variant class_name = Variant::string_name(kClassName);
  GDExtensionClassCreationInfo4 info{};
  info.is_abstract = 1;
  info.is_exposed = 1;
  info.free_instance_func = [](void* /*user*/, GDExtensionClassInstancePtr /*instance*/) {};
  engine.classdb_register_extension_class4(engine.library, class_name.contents(),
                                           Variant::string_name("Object").contents(), &info);
  for (const Method& method : methods()) register_method(class_name, method);
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  engine.classdb_unregister_extension_class(engine.library, Variant::string_name(kClassName).contents());
  free_names();
}

}  // namespace
}  // namespace foothold::godot

FOOTHOLD_API GDExtensionBool foothold_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                 GDExtensionClassLibraryPtr library,
                                                 GDExtensionInitialization* initialization) {
  if (!foothold::godot::load_engine(find, library)) return 0;
  initialization->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
  initialization->initialize = foothold::godot::initialize;
  initialization->deinitialize = foothold::godot::deinitialize;
  return 1;
}
