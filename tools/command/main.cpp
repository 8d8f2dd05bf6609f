#include "foothold/tools.hpp"

int main(int argc, char** argv) { return foothold::run_tools(argc, argv, {}); }
