package org.polymine.plugin.eclat;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.DirectKinds;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerCases;
import org.polymine.kernels.patterns.MinerProperties;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class EclatTest extends ConformanceKit {
    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected Eclat miner() {
            return new Eclat();
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected Eclat miner() {
            return new Eclat();
        }
    }

    @Nested
    class Cases extends MinerCases {
        @Override
        protected Eclat miner() {
            return new Eclat();
        }
    }

    @Nested
    class Kinds extends DirectKinds {
        @Override
        protected Eclat miner() {
            return new Eclat();
        }
    }

    @Nested
    class Properties extends MinerProperties {
        @Override
        protected Eclat miner() {
            return new Eclat();
        }
    }
}
