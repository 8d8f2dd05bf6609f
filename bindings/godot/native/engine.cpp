#include "bindings/godot/native/engine.hpp"

#include <type_traits>

namespace foothold::godot {

bool load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  bool complete = true;
  const auto load = [&](auto& function, const char* name) {
    function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(find(name));
    complete = complete && function != nullptr;
  };
  engine.library = library;
  load(engine.print_error, "print_error");
  load(engine.variant_new_copy, "variant_new_copy");
  load(engine.variant_destroy, "variant_destroy");
  load(engine.variant_construct, "variant_construct");
  load(engine.variant_call, "variant_call");
  load(engine.variant_get_type, "variant_get_type");
  load(engine.variant_get_keyed, "variant_get_keyed");
  load(engine.variant_set_keyed, "variant_set_keyed");
  load(engine.variant_get_object_instance_id, "variant_get_object_instance_id");
  load(engine.get_variant_from_type_constructor, "get_variant_from_type_constructor");
  load(engine.variant_get_ptr_internal_getter, "variant_get_ptr_internal_getter");
  load(engine.variant_get_ptr_destructor, "variant_get_ptr_destructor");
  load(engine.string_new_with_utf8_chars, "string_new_with_utf8_chars");
  load(engine.string_to_utf8_chars, "string_to_utf8_chars");
  load(engine.string_name_new_with_utf8_chars, "string_name_new_with_utf8_chars");
  load(engine.packed_byte_array_operator_index, "packed_byte_array_operator_index");
  load(engine.packed_byte_array_operator_index_const, "packed_byte_array_operator_index_const");
  load(engine.object_get_instance_from_id, "object_get_instance_from_id");
  load(engine.classdb_register_extension_class4, "classdb_register_extension_class4");
  load(engine.classdb_register_extension_class_method, "classdb_register_extension_class_method");
  load(engine.classdb_unregister_extension_class, "classdb_unregister_extension_class");
  return complete;
}

}  // namespace foothold::godot
