package org.polymine.plugin.partition;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerCases;
import org.polymine.kernels.patterns.MinerProperties;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class PartitionTest extends ConformanceKit {
    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected Partition miner() {
            return new Partition();
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected Partition miner() {
            return new Partition(200_000);
        }

        @Override
        protected long mostItemsets() {
            return 60_000;
        }
    }

    @Nested
    class Cases extends MinerCases {
        @Override
        protected Partition miner() {
            return new Partition();
        }
    }

    @Nested
    class Properties extends MinerProperties {
        @Override
        protected Partition miner() {
            return new Partition(40);
        }
    }
}
