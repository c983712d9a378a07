(define (problem site-sortie) (:domain aerial-survey)
  (:objects uav1 uav2 uav3 - uav
    wp1 wp2 wp3 wp4 wp5 wp6 - waypoint home-pad east-pad - pad
    wtg-1 wtg-2 wtg-3 wtg-4 - turbine pv-north pv-south - pv-array met-mast - mast
    rgb thermal lidar - imaging-mode
    gcp-marker-a gcp-marker-b gnss-logger spare-fuse-kit - payload)
  (:init (uav-at uav1 wp1) (airborne uav1) (uav-at uav2 home-pad) (uav-at uav3 wp5) (airborne uav3) (strobe-on uav3)
    (visited wp1) (visited wp5) (visited home-pad)
    (visible-from wtg-1 wp1) (visible-from wtg-2 wp2) (visible-from wtg-3 wp3) (visible-from wtg-4 wp4)
    (visible-from pv-north wp5) (visible-from pv-south wp6) (visible-from met-mast east-pad)
    (supports-mode uav1 rgb) (supports-mode uav1 thermal) (supports-mode uav1 lidar) (supports-mode uav2 rgb) (supports-mode uav3 thermal)
    (have-image-of wtg-1 rgb) (have-image-of pv-north thermal)
    (payload-at gcp-marker-a home-pad) (payload-at gcp-marker-b wp6) (carrying uav1 gnss-logger) (payload-at spare-fuse-kit east-pad)
    (fault-flagged wtg-2) (fault-flagged pv-south) (offshore wtg-3) (offshore wtg-4)
    (= (altitude uav1) 40) (= (altitude uav2) 0) (= (altitude uav3) 60)
    (= (battery-pct uav1) 74) (= (battery-pct uav2) 18) (= (battery-pct uav3) 55)
    (= (hub-height wtg-1) 70) (= (hub-height wtg-2) 85) (= (hub-height wtg-3) 110) (= (hub-height wtg-4) 95))
  (:goal (and)))
