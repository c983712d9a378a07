names: {MtDepot: [empties park], SC11: [straddle 11], SC12: [straddle 12], SC14: [straddle 14]}
