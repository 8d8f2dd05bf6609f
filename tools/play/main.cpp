#include "foothold/window.hpp"

int main(int argc, char** argv) { return foothold::run_window(argc, argv, {}); }
