package org.polymine.plugin.fpgrowth;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.DirectKinds;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerCases;
import org.polymine.kernels.patterns.MinerProperties;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class FpGrowthTest extends ConformanceKit {
    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected FpGrowth miner() {
            return new FpGrowth();
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected FpGrowth miner() {
            return new FpGrowth();
        }
    }

    @Nested
    class Cases extends MinerCases {
        @Override
        protected FpGrowth miner() {
            return new FpGrowth();
        }
    }

    @Nested
    class Kinds extends DirectKinds {
        @Override
        protected FpGrowth miner() {
            return new FpGrowth();
        }
    }

    @Nested
    class Properties extends MinerProperties {
        @Override
        protected FpGrowth miner() {
            return new FpGrowth();
        }
    }
}
