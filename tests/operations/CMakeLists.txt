foothold_test(operations SOURCES admin_test.cpp agones_test.cpp seat_counter_test.cpp sidecar.cpp
  LIBRARIES foothold_host foothold_programs Foothold::external_httplib)
