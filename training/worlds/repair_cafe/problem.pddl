(define (problem saturday_session) (:domain community_repair_cafe)
 (:objects main_hall back_room porch bench_1 bench_2 bench_3 collection_shelf - location
  toaster radio hairdryer shears chisel small_screwdriver large_screwdriver battery_1 battery_2 battery_3 multimeter - thing
  ingrid yusuf walter - volunteer soldering_iron sewing_machine tea_urn - machine)
 (:init (robot_is_located_at main_hall) (is_room main_hall) (is_room back_room) (is_room porch) (is_bench bench_1) (is_bench bench_2) (is_bench bench_3)
  (bench_stands_in_room bench_1 main_hall) (bench_stands_in_room bench_2 main_hall) (bench_stands_in_room bench_3 back_room)
  (is_electrical toaster) (is_electrical radio) (is_electrical hairdryer) (is_blade shears) (is_blade chisel) (is_screwdriver small_screwdriver) (is_screwdriver large_screwdriver)
  (is_battery battery_1) (is_battery battery_2) (is_battery battery_3)
  (thing_is_located_at toaster bench_1) (thing_is_located_at radio bench_2) (thing_is_located_at hairdryer porch) (thing_is_located_at shears porch) (thing_is_located_at chisel bench_3)
  (thing_is_located_at small_screwdriver bench_1) (thing_is_located_at large_screwdriver bench_3) (thing_is_located_at battery_1 bench_1) (thing_is_located_at battery_2 bench_2) (thing_is_located_at battery_3 back_room) (thing_is_located_at multimeter bench_2)
  (volunteer_is_located_at ingrid bench_1) (volunteer_is_located_at yusuf bench_2) (volunteer_is_located_at walter porch)
  (machine_is_located_at soldering_iron bench_2) (machine_is_located_at sewing_machine bench_3) (machine_is_located_at tea_urn main_hall) (machine_is_running tea_urn) (room_lighting_is_on main_hall))
 (:goal (and)))
