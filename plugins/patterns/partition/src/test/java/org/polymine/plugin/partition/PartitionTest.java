package org.polymine.plugin.partition;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class PartitionTest extends ConformanceKit {
    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected Partition miner() {
            return new Partition(300);
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected Partition miner() {
            return new Partition();
        }
    }
}
